import { SIDES } from '../../../core/geometry';
import { fill, oval, placed, stroke, TURN, within } from '../brush';
import { brighten, css, shadeOf, WHITE } from '../colour';
import { paintEye, paintMouth } from './face';
import type { Rig } from './rig';
import type { Species } from './species';

/** Right-hand wings, spread level from the shoulder. */
const WINGS = {
  bat: 'M-2 -3 L12 -11 Q23 -8 28 4 Q22 -1 18 6 Q13 1 9 8 Q4 3 -2 7 z',
  ragged: 'M-2 -3 L10 -11 L29 -5 L21 -1 L23 6 L14 3 L12 10 L-2 6 z',
  swift: 'M-2 -3 Q14 -17 29 -2 Q19 -3 16 6 Q8 1 -2 8 z',
};
const RIBS = 'M11 -9 L17 4 M11 -9 L8 6';
const EAR = 'M-4 4 L2 -8 L5 5 z';

const MIDDLE = -20;
const RADIUS = 12.5;

/** In radians, as are the angles of the wings. */
const BEAT = 0.68;
const SLUMP = 0.95;

/** Pink: a fanged ball between two wings. */
export const flyer: Species = {
  height: RADIUS + 7 - MIDDLE,
  reach: { front: 45, back: 45 },
  isLegless: true,
  figure(random, rig, skin) {
    const wing = random.pick(Object.values(WINGS));
    const half = random.between(12, 13.5);
    const eye = {
      width: 9,
      height: random.between(8, 10),
      y: MIDDLE - 2,
      pupil: 0.45,
      lid: css(brighten(skin, -0.1)),
    };
    const trunk = oval(0, MIDDLE, half, RADIUS);
    const scowl = { ...rig, brow: rig.brow < -0.7 ? rig.brow : 0.8 };
    const wings = SIDES.map((side) => ({ shape: spread(wing, side, rig), ribs: spread(RIBS, side, rig) }));
    const ears = SIDES.map((side) =>
      placed(EAR, side * 6.5 - rig.lunge * 2, MIDDLE - 11, -side * rig.lunge * 0.7, side),
    );
    return {
      half,
      trunk,
      appendages: [...wings.map(({ shape }) => shape), ...ears],
      face(pen) {
        paintEye(pen, { ...eye, x: -3.2, inward: 1 }, scowl);
        paintEye(pen, { ...eye, x: 6.4, inward: -1 }, scowl);
        paintMouth(pen, { x: 1.5, y: MIDDLE + 5.5 }, 10, 0, rig);
        fill(pen, `M-3 ${MIDDLE + 5} l1.6 5 1.6 -5 z m5.8 0 l1.6 5 1.6 -5 z`, css(WHITE));
      },
      before(pen) {
        // The trunk is clipped out, so that the wings stay behind it.
        const outside = placed('M-50 -60 V10 H50 V-60 z', 0, 0);
        outside.addPath(trunk);
        within(pen, outside, () => {
          for (const { shape, ribs } of wings) {
            fill(pen, shape, css(shadeOf(skin, 0.17)));
            stroke(pen, ribs, css(skin), 1.3);
          }
        });
      },
    };
  },
};

/** In a dive both wings fold back the same way. */
function spread(shape: string, side: number, { flutter, lunge, sweat }: Rig): Path2D {
  if (lunge > 0.5) return placed(shape, -4, MIDDLE - 2 + side * 3, side * 0.3 - 0.5, -1.05, 0.7);
  const turn = sweat > 0.5 ? SLUMP : -Math.cos(flutter * TURN) * BEAT + Math.sin(flutter * TURN) * 0.15;
  return placed(shape, side * 9, MIDDLE - 2, turn, side * (1 - sweat * 0.2));
}
