import { range } from '../../../core/lists';
import { edged, fill, oval, placed, rounded, stroke } from '../brush';
import { brighten, css, shadeOf } from '../colour';
import { DANGER, INK } from '../gameplayColours';
import { paintEye } from './face';
import { BELLY, type Species } from './species';

const SPINE = 'M-4 2 L0 -7 L4 2 z';
const SNOUT_LEVEL = -18;
const TALLEST = 36;

/** Cyan: squat and spiny, with a cannon for a snout. It swells to spit, and the shot knocks it back. */
export const shooter: Species = {
  height: TALLEST,
  reach: { front: 39, back: 39 },
  figure(random, rig, skin) {
    const [swell, recoil] = [rig.alarm * 3, rig.lunge * 4];
    const half = random.between(15, 16.5) + swell - recoil / 2;
    const [spines, bore] = [random.int(2, 4), random.between(6.5, 7.5) + rig.lunge * 2];
    const top = -29 - swell * 2;
    const muzzle = 26 + swell * 0.7 - recoil * 1.6;
    const glare = { ...rig, brow: rig.brow < -0.7 ? rig.brow : 0.7 };
    const lip = oval(muzzle, SNOUT_LEVEL, 3.6, bore);
    const snout = new Path2D(
      `M8 ${SNOUT_LEVEL - 4.5} q9 1 ${muzzle - 8} ${4.5 - bore} v${bore * 2} Q17 ${SNOUT_LEVEL + 3.5} 8 ${SNOUT_LEVEL + 4.5} z`,
    );
    const back = range(spines).map((spine) => {
      const turn = -0.35 - (spine * 1.25) / (spines - 1);
      return placed(SPINE, Math.sin(turn) * (half - 1) - recoil, -14 + Math.cos(turn) * (top + 14), turn);
    });
    return {
      half,
      trunk: rounded(-half - recoil, top, half * 2, BELLY + 1 - top, [17, 12, 6, 6]),
      appendages: [...back, snout, lip],
      face(pen) {
        fill(pen, oval(3 - recoil, -12, 6 + swell * 2, 3.5 + swell), css(brighten(skin, 0.1)));
        const eye = { width: 10.5, height: 10, pupil: 0.5, inward: 1, lid: css(shadeOf(skin, 0.15)) };
        paintEye(pen, { ...eye, x: 3 - recoil, y: top + 8 }, glare);
      },
      before(pen) {
        stroke(pen, `M${muzzle - 9} ${SNOUT_LEVEL - 4} q-2 4 0 8`, css(shadeOf(skin, 0.25)), 1.5);
        edged(pen, lip, css(brighten(skin, 0.1)), css(INK), 0.9);
        fill(pen, oval(muzzle + 0.5, SNOUT_LEVEL, 2.2, bore - 2), css(rig.alarm > 0 ? DANGER : INK));
      },
    };
  },
};
