import { oval, rounded, union } from '../brush';
import { css, shadeOf } from '../colour';
import { paintEye, paintMouth } from './face';
import { BELLY, CROWN, type Species } from './species';

const ANTENNA = 9;
const BULB = 2.8;

/** Where the antennae are rooted, and how they lean. */
const ANTENNAE = [[0], [0], [-0.5, 0.5]];

/** Yellow: a dome with an antenna and one drowsy eye. */
export const wanderer: Species = {
  height: ANTENNA + BULB - CROWN,
  figure(random, rig, skin) {
    const half = random.between(15, 16.5);
    const dome = half * random.between(0.8, 1);
    const [size, drowsiness, smile] = [
      random.between(13, 16),
      random.between(0.6, 0.85),
      random.between(-1, 3),
    ];
    const lid = css(shadeOf(skin, 0.13));
    const sway = rig.wind * (Math.sin(rig.flutter * 2 * Math.PI) * 0.15 - 0.5);
    const isRoused = rig.brow > 0.5 || rig.eyes > 1;
    return {
      half,
      trunk: rounded(-half, CROWN, half * 2, BELLY - CROWN, [dome, dome, 4, 4]),
      appendages: random.pick(ANTENNAE).map((lean) => antenna(lean * 10, lean + sway)),
      face(pen) {
        const eye = { x: 3, y: -24, width: size, height: size, pupil: 0.52, inward: isRoused ? 0.7 : 0, lid };
        paintEye(pen, eye, isRoused ? rig : { ...rig, eyes: rig.eyes * drowsiness, brow: 0 });
        paintMouth(pen, { x: 4, y: -13 }, 7, smile, rig);
      },
    };
  },
};

function antenna(root: number, tilt: number): Path2D {
  const [across, up] = [Math.sin(tilt) * ANTENNA, Math.cos(tilt) * ANTENNA];
  const stalk = oval(root + across / 2, CROWN - up / 2 + 1, 0.9, ANTENNA * 0.7, tilt);
  return union([stalk, oval(root + across, CROWN - up, BULB)]);
}
