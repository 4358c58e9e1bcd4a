import { SIDES } from '../../../core/geometry';
import { range } from '../../../core/lists';
import { fill, placed, rounded, within } from '../brush';
import { brighten, css, WHITE } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen } from '../picture';
import { paintEye } from './face';
import { BELLY, CROWN, type Species } from './species';

/** Right-hand horns, drawn from the trunk's top corner. */
const HORNS = {
  pointed: 'M0 8 V-8 L-10 1 z',
  bull: 'M-2 8 Q7 1 1 -9 Q0 -1 -9 1 z',
  swept: 'M0 8 Q2 -5 -6 -9 Q-5 -3 -10 1 z',
  forked: 'M0 8 L1 -8 L-4 -2 L-7 -6 L-10 1 z',
};

const JAW = { left: -7.5, top: -18, width: 19 };

/** Purple: horns, brows and teeth. */
export const chaser: Species = {
  height: 9 - CROWN,
  figure(random, rig, skin) {
    const half = random.between(14.5, 16);
    const horn = random.pick(Object.values(HORNS));
    const [teeth, chin] = [random.int(3, 5), random.between(3, 9)];
    const eye = {
      width: random.between(9, 11),
      height: 10,
      y: -25.5,
      pupil: 0.5,
      lid: css(brighten(skin, -0.1)),
    };
    const scowl = { ...rig, brow: rig.brow < -0.7 ? rig.brow : 0.9 + rig.brow * 0.3 };
    return {
      half,
      trunk: rounded(-half, CROWN, half * 2, BELLY - CROWN, [3, 3, chin, chin]),
      appendages: SIDES.map((side) => placed(horn, side * half, CROWN, 0, side)),
      face(pen) {
        paintEye(pen, { ...eye, x: -3.8, inward: 1 }, scowl);
        paintEye(pen, { ...eye, x: 7.8, inward: -1 }, scowl);
        paintJaws(pen, teeth, rig.mouth);
      },
    };
  },
};

function paintJaws(pen: Pen, teeth: number, mouth: number): void {
  const gape = 5.5 + mouth * 4.5;
  const jaws = rounded(JAW.left, JAW.top, JAW.width, gape, [1.5, 1.5, 4, 4]);
  const tooth = JAW.width / teeth;
  const row = (x: number, y: number, bite: number): string =>
    `M${x} ${y} ${range(teeth)
      .map(() => `l${tooth / 2} ${bite} ${tooth / 2} ${-bite}`)
      .join('')}`;
  fill(pen, jaws, css(INK));
  within(pen, jaws, () => {
    fill(pen, row(JAW.left, JAW.top + 0.6, 4), css(WHITE));
    if (mouth > 0.4) fill(pen, row(JAW.left + tooth / 2, JAW.top + gape - 0.6, -3), css(WHITE));
  });
}
