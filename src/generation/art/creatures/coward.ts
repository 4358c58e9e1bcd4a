import { bar, oval, rounded } from '../brush';
import { brighten, css, WHITE } from '../colour';
import { paintEye, paintMouth } from './face';
import { BELLY, CROWN, type Species } from './species';

const LONGEST_EAR = 18;

/** Green: narrow, with long ears that it lays back to run. */
export const coward: Species = {
  height: LONGEST_EAR - 3 - CROWN,
  figure(random, rig, skin) {
    const [half, roundness] = [random.between(11.5, 13), random.between(6, 11)];
    const [length, breadth, lop] = [
      random.between(14, LONGEST_EAR),
      random.between(2.6, 3.6),
      random.between(0.1, 0.6),
    ];
    const eye = { width: 9.5, height: random.between(9.5, 12), y: -25.5, pupil: random.between(0.36, 0.5) };
    const hasBuckTeeth = random.chance(0.6);
    const lid = css(brighten(skin, -0.06));
    const blown = rig.wind * (0.6 - rig.updraught * 0.45 + Math.sin(rig.flutter * 2 * Math.PI) * 0.12);
    const ear = (root: number, tilt: number): Path2D =>
      oval(
        root + (Math.sin(tilt) * length) / 2,
        CROWN + 3 - (Math.cos(tilt) * length) / 2,
        breadth,
        length / 2,
        tilt,
      );
    const fretful = { ...rig, brow: rig.brow > 0.5 ? rig.brow : Math.min(rig.brow, -0.45) };
    return {
      half,
      trunk: rounded(-half, CROWN, half * 2, BELLY - CROWN, [roundness, roundness, 5, 5]),
      appendages: [ear(-5.5, -lop - blown), ear(5, 0.15 - blown), oval(-half - 1, -12, 3)],
      face(pen) {
        paintEye(pen, { ...eye, x: -4, inward: 1, lid }, fretful);
        paintEye(pen, { ...eye, x: 6, inward: -1, lid }, fretful);
        paintMouth(pen, { x: 1.5, y: -15.5 }, 7, -2, rig);
        if (hasBuckTeeth) bar(pen, -0.3, -15.8, 3.6, 2.8, css(WHITE));
      },
    };
  },
};
