// What a giant has that its kin have not: horns, a maw, a cape and a crown.
import { SIDES } from '../../engine/core/geometry';
import { edged, fade, fill, moved, oval, placed, rounded, stroke, within } from '../../generation/art/brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../../generation/art/colour';
import type { Anatomy, Gear } from '../../generation/art/creatures/anatomy';
import type { Face } from '../../generation/art/creatures/face';
import { DANGER, EMBER, INK } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { FLAME, paintPart } from '../../generation/art/pictures/parts';
import { BONE } from '../traits/trait.look';

export const GOLD = oklch(0.84, 0.16, 88);
const CAPE = oklch(0.42, 0.14, 345);

export function enthroned(anatomy: Anatomy, skin: Colour): Anatomy {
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
export function paintCrown(pen: Pen): void {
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
