import { SIDES, type Point } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { TICKS_PER_SECOND } from '../../engine/core/units';
import { around, edged, fill, moved, polygon, stroke, TURN } from '../../generation/art/brush';
import { brighten, css, oklch, WHITE, type Colour } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { DEATH } from '../../generation/art/creatures/rig/rig';
import { DANGER, INK, WANTED } from '../../generation/art/gameplayColours';
import { Depth } from '../../objects/depths';
import { confetti, dust, glint, ring, sparks, UP } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { DeathLook, EnemyLook } from '../../objects/looks';
import { motes } from '../../objects/motion';
import { BOOM, chimes, fanfare, THUD } from '../../platform/audio/tones';
import { speciesLook } from '../species.look';
import type { TraitLook } from '../traits/trait.look';
import { enthroned, GOLD, paintCrown } from './giantAnatomy.look';
import { ASLEEP, GIANT_SIZE, isHard, type GuardianMemory } from './guardian';

export const STONE = oklch(0.74, 0.03, 260);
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
  return motes(time, count, ticks).map(({ age }) => age);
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
  for (const share of staggered(frame, 3, frame.comfort.motion ? 26 : 70))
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
  sprites.put(figures.light(DANGER, 50), {
    x,
    y,
    scaleX: 2.5 + Math.sin(time / 14) * 0.2,
    depth: Depth.Prop,
  });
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
