import { SIDES, wrap, type Point } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { TICKS_PER_SECOND } from '../../engine/core/units';
import {
  around,
  edged,
  fade,
  fill,
  moved,
  oval,
  placed,
  polygon,
  rounded,
  stroke,
  TURN,
  within,
} from '../../generation/art/brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../../generation/art/colour';
import type { Anatomy, Gear } from '../../generation/art/creatures/anatomy';
import { part } from '../../generation/art/creatures/commonParts';
import type { Face } from '../../generation/art/creatures/face';
import { DEATH } from '../../generation/art/creatures/rig/rig';
import { DANGER, EMBER, INK, WANTED } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { FLAME, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { confetti, dust, glint, ring, sparks, UP } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { DeathLook, EnemyLook } from '../../objects/looks';
import { BOOM, chimes, fanfare, THUD } from '../../platform/audio/tones';
import { speciesLook } from '../species.look';
import { BONE, type TraitLook } from '../traits/trait.look';
import { ASLEEP, GIANT_SIZE, isHard, type GuardianMemory } from './guardian';

const GOLD = oklch(0.84, 0.16, 88);
export const STONE = oklch(0.74, 0.03, 260);
const CAPE = oklch(0.42, 0.14, 345);
/** The share by which it is broader than its kin, so that it fills its body. */
const GIRTH = 0.35;

/** A species grown old and huge, with horns, a cape and a crown. At half its health it cracks and burns. */
export function giantLook(species: string, traits: readonly TraitLook[]): EnemyLook<GuardianMemory> {
  const kin = speciesLook(traits, GIRTH);
  return {
    colour: kin.colour,
    reach: { front: 58, back: 60, up: 84 },
    giant: { of: species, height: GIANT_SIZE },
    anatomy: (random, skin) => enthroned(kin.anatomy(random, skin), skin),
    act: ({ memory }) => (memory.phase === ASLEEP ? 'sleep' : memory.ticks < 0 ? 'roar' : undefined),
    wear(frame, enemy, middle) {
      const { memory, facing, hp, attack } = enemy;
      if (hp > 0 && isHard(enemy)) frame.sprites.put(SHELL, { ...middle, depth: Depth.Enemy + 0.5 });
      if (memory.phase > 0) drawWrath(frame, middle);
      if (hp === 0 || attack) return;
      if (memory.phase === ASLEEP) drawSnores(frame, middle, facing);
      else if (memory.ticks < 0) drawRoar(frame, middle, facing);
    },
    death: deathOf(kin.colour),
  };
}

function enthroned(anatomy: Anatomy, skin: Colour): Anatomy {
  const { build, face, inside, gear = [] } = anatomy;
  const { half, tall } = build;
  const trunk = new Path2D(anatomy.trunk);
  return {
    ...anatomy,
    above: Math.max(anatomy.above, 12),
    face: { ...face, brow: 1, pupil: face.pupil * 0.85, mouth: paintMaw },
    gear: [capeOf(anatomy), hornsOf(anatomy), blazeOf(anatomy), ...gear, crownOf(anatomy)],
    inside(pen) {
      inside?.(pen);
      stroke(
        pen,
        placed('M0 -4 l3 9 M-1 -1 l3.4 -1.2 M0 2.5 l3.4 -1.2', 3.5 - half, -1),
        css(shadeOf(skin, 0.33)),
        0.8,
      );
    },
    wounds(pen) {
      const cracks = placed(CRACKS, 0, 0, 0, half / 10, tall / 10);
      within(pen, trunk, () => {
        fill(pen, trunk, fade(pen, -tall, tall, [css(DANGER, 0.95), css(DANGER, 0.3), css(DANGER, 0)]));
        stroke(pen, cracks, css(INK), 2.6);
        stroke(pen, cracks, css(DANGER), 1.7);
        stroke(pen, cracks, css(FLAME), 0.7);
      });
      paintBurningEyes(pen, face);
    },
  };
}

/** For a trunk that reaches 10 from its middle. */
const CRACKS =
  'M-10 -5 l3 2 -1 3 2.5 2 M-8 0 l-3 2 M-6 11 l1 -3.5 -2.5 -2 M11 -2 l-2.5 2.5 1 2.5 -2 2 M-4 -11 l-1.5 3 1 1.5 M8 -10 l-1.5 3';

function paintBurningEyes(pen: Pen, { eyes }: Face): void {
  for (const { x, y, across, down } of eyes) {
    edged(pen, oval(x, y, across, down), css(DANGER), css(INK), 0.8);
    fill(pen, oval(x, y + down * 0.15, across * 0.7, down * 0.7), css(FLAME));
  }
}

/** Tusks show even when it is shut. */
function paintMaw(pen: Pen, gape: number): void {
  const depth = gape === 0 ? 0 : 1.5 + gape * 4;
  moved(pen, 2, 5, () => {
    if (gape === 0) stroke(pen, 'M-7 2 Q0 -1 7 2', css(INK), 1.2);
    else {
      const maw = rounded(-7.5, -1, 15, depth + 1, [3, 3, 2, 2]);
      fill(pen, maw, css(INK));
      within(pen, maw, () => {
        fill(pen, oval(0, depth, 4.5, depth * 0.45), css(DANGER));
        fill(pen, 'M-4.5 -1 l1.5 2.4 1.5 -2.4 1.5 2.4 1.5 -2.4 1.5 2.4 1.5 -2.4 z', css(WHITE));
      });
    }
    for (const side of SIDES)
      edged(
        pen,
        placed('M4.2 0 Q5 -3 6.6 -4.6 Q7.4 -2 6.8 0 z', 0, Math.max(2, depth), 0, side),
        css(BONE),
        css(INK),
        0.5,
      );
  });
}

/** Its points are knobbed, so that they are not taken for spikes. */
function paintCrown(pen: Pen): void {
  paintPart(pen, 'M-7.5 0 L-9 -8 L-4 -4.5 L0 -10 L4 -4.5 L9 -8 L7.5 0 z', GOLD, [-10, 0], 0.9);
  for (const x of [-9, 0, 9]) paintPart(pen, oval(x, x ? -8.5 : -10.5, 1.5), GOLD, [-12, -7], 0.7);
  paintPart(pen, rounded(-8.2, -1.5, 16.4, 3, 1), shadeOf(GOLD, 0.06), [-2, 2], 0.7);
  edged(pen, 'M0 -6.4 l1.5 2 -1.5 2 -1.5 -2 z', css(CAPE), css(WHITE), 0.3);
}

function crownOf({ build: { tall } }: Anatomy): Gear {
  return {
    bounds: { x: -12, y: -tall - 16, width: 24, height: 18 },
    paint: (pen) => moved(pen, 0, -tall - 1.5, () => paintCrown(pen)),
  };
}

function hornsOf({ build: { half, tall } }: Anatomy): Gear {
  return {
    isBehind: true,
    bounds: { x: -half - 15, y: -tall - 18, width: 2 * half + 30, height: 30 },
    paint(pen) {
      for (const side of SIDES) {
        const on = (shape: string): Path2D => placed(shape, side * (half - 3), 3 - tall, 0, side);
        const horn = on('M-5 -2 Q9 -3 9 -10 Q9 -14 5 -19 Q16 -14 15.5 -5 Q14 6 -1 7 z');
        paintPart(pen, horn, BONE, [-tall - 16, 8 - tall], 1);
        within(pen, horn, () =>
          stroke(pen, on('M5 -4 q3 4 3 10 M8 -6 q4 2 6 7 M8 -10 q5 0 8 3'), css(shadeOf(BONE, 0.35)), 0.6),
        );
      }
    },
  };
}

function capeOf({ build: { half, tall, legs } }: Anatomy): Gear {
  const [back, hem] = [-half - 14, tall + Math.min(legs, 14) - 7];
  const cloth = `M0 ${-tall} Q${back + 5} ${-tall} ${back} ${hem - 3} l5 -1 2 4 5 -3 3 3 5 -3 4 3 L${half * 0.6} ${hem - 3} V0 z`;
  return {
    isBehind: true,
    wobble: 0.04,
    bounds: { x: back - 2, y: -tall - 2, width: half - back + 2, height: hem + tall + 4 },
    paint(pen) {
      edged(pen, cloth, css(GOLD), css(INK), 1);
      within(pen, new Path2D(cloth), () => {
        paintPart(pen, placed(cloth, 0.8, -1.6), brighten(CAPE, 0.04), [-tall, hem], 0.2);
        stroke(pen, `M${-half} -4 q-5 8 -6 ${hem} M${3 - half} 4 q-2 6 -2 ${hem - 8}`, css(INK, 0.35), 1);
      });
    },
  };
}

/** Fire that stands behind its crown. */
function blazeOf({ build: { tall } }: Anatomy): Gear {
  const tongues =
    'M-11 2 Q-16 -8 -11 -17 Q-10 -11 -6 -11 Q-7 -20 1 -27 Q0 -18 6 -12 Q9 -14 9 -19 Q17 -8 11 2 z';
  return {
    isBehind: true,
    isOfWounds: true,
    wobble: 0.07,
    bounds: { x: -16, y: -tall - 30, width: 32, height: 34 },
    paint(pen) {
      edged(pen, placed(tongues, 0, -tall), css(EMBER), css(DANGER), 1.2);
      fill(pen, placed(tongues, 0, -tall, 0, 0.68), css(brighten(FLAME, 0.05)));
    },
  };
}

const SNORE = part('snore', around(10), (pen) => {
  stroke(pen, 'M-6 -6 H6 L-6 6 H6', css(INK), 6.5);
  stroke(pen, 'M-6 -6 H6 L-6 6 H6', css(WHITE), 3);
});

const BELLOW = part('bellow', { x: -20, y: -56, width: 26, height: 112 }, (pen) =>
  edged(pen, 'M-17 -52 Q22 0 -17 52 Q10 0 -17 -52', css(WHITE), css(INK, 0.5), 1),
);

/** It is clear in the middle, so that the face and its tells still show. */
const SHELL = part('stone shell', around(66), (pen) => {
  const corners = (radius: number): Point[] =>
    range(9).map((corner) => ({
      x: Math.sin((corner * TURN) / 9) * radius,
      y: -Math.cos((corner * TURN) / 9) * radius,
    }));
  const [outer, inner] = [corners(62), corners(47)];
  fill(pen, polygon(inner), css(STONE, 0.3));
  outer.forEach((corner, index) => {
    const next = (index + 1) % outer.length;
    const facet = polygon([corner, at(outer, next), at(inner, next), at(inner, index)]);
    edged(pen, facet, css(brighten(STONE, -corner.y / 420 - corner.x / 900)), css(INK), 1.2);
  });
});

const LOST_CROWN = part('lost crown', around(12, 9), (pen) => moved(pen, 0, 5, () => paintCrown(pen)), 2.1);

/** How far each of some things is through a flight that they all repeat, from 0 to 1. */
function staggered({ time }: Frame, count: number, ticks: number): number[] {
  return range(count).map((index) => wrap(time / ticks + index / count, 1));
}

function drawSnores(frame: Frame, { x, y }: Point, facing: number): void {
  for (const share of staggered(frame, 3, 150))
    frame.sprites.put(SNORE, {
      x: x + facing * (52 + share * 30) + Math.sin(share * 9) * 4,
      y: y - 20 - share * 66,
      scaleX: 0.5 + share * 0.6,
      alpha: Math.min(1, 3 * Math.sin(share * Math.PI)),
      depth: Depth.Effect,
    });
}

function drawRoar(frame: Frame, { x, y }: Point, facing: number): void {
  for (const share of staggered(frame, 3, frame.comfort.shake ? 26 : 70))
    for (const side of SIDES)
      frame.sprites.put(BELLOW, {
        x: x + side * (60 + share * (side === facing ? 130 : 60)),
        y,
        scaleX: side * (0.45 + share * 0.7),
        alpha: 1 - share ** 2,
        depth: Depth.Shadow,
      });
}

function drawWrath(frame: Frame, { x, y }: Point): void {
  const { sprites, time } = frame;
  sprites.put(figures.glow(DANGER, 50), { x, y, scaleX: 2.5 + Math.sin(time / 14) * 0.2, depth: Depth.Prop });
  staggered(frame, 6, 55).forEach((share, index) =>
    sprites.put(figures.flame(false), {
      x: x + Math.sin(index * 2.4) * 52 + Math.sin(share * 7 + index) * 5,
      y: y - 10 - share * 85,
      scaleX: Math.sin(share * Math.PI) * 0.9,
      depth: Depth.Shadow,
    }),
  );
}

/** In ticks: the stillness after the last blow, the throes, and between two bursts in those. */
const DYING = { stop: 16, throes: 54, beat: 9 };

function deathOf(colour: Colour): DeathLook {
  const secondsTo = (ticks: number): number => (DYING.stop + ticks) / TICKS_PER_SECOND;
  const end = secondsTo(DYING.throes + DEATH.ticks);
  const rays = { figure: figures.rays(WANTED), spin: 0.02, depth: Depth.Shadow };
  return {
    stop: DYING.stop,
    shake: 14,
    bursts: () => [
      { ...rays, ticks: DYING.throes + DEATH.ticks, scale: [1.2, 2.6], fadeFrom: 0.8 },
      glint(WHITE, 2.6),
    ],
    throes: DYING.throes,
    throe(tick) {
      if (tick % DYING.beat > 0) return [];
      const place = { ahead: Math.sin(tick * 1.7) * 36, lift: Math.cos(tick * 2.6) * 30 };
      return [glint(WANTED, 1.4), sparks(colour, 8, 11), dust(4, 5, 1)].map((it) => ({ ...it, ...place }));
    },
    remains: [
      { ...rays, ticks: 60, scale: [1.5, 4], fadeFrom: 0.3 },
      ring(WHITE, 7, 30),
      { ...dust(14, 11, 1), scale: [2.6, 0.6], ticks: 46, fadeFrom: 0.5 },
      sparks(colour, 22, 24, { ticks: 60, scale: [2.2, 0.5] }),
      ...confetti([GOLD, colour], 10, 20),
      glint(WHITE, 3),
      {
        figure: LOST_CROWN,
        ticks: 75,
        speed: 17,
        heading: UP,
        spread: 0.05,
        gravity: 0.085,
        spin: 0.12,
        fadeFrom: 0.85,
      },
    ],
    sound: fanfare([
      BOOM,
      { wave: 'sawtooth', from: 210, to: 45, length: 1.3, volume: 0.2, attack: 0.05 },
      ...range(DYING.throes / DYING.beat).map((beat) => ({
        ...THUD,
        from: 170 + beat * 30,
        volume: 0.35,
        delay: secondsTo(beat * DYING.beat),
      })),
      { ...BOOM, length: 0.8, delay: end },
      { wave: 'noise', from: 1600, to: 80, length: 0.9, volume: 0.9, delay: end },
      ...chimes('bell', [0, 7, 12, 19], 0.11, 0.12, end + 0.15),
    ]),
  };
}
