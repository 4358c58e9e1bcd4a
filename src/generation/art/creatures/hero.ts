import type { Point } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { edged, fill, polygon, rounded, TURN } from '../brush';
import { brighten, css, oklch, WHITE } from '../colour';
import { INK } from '../gameplayColours';
import { paintEye, paintMouth } from './face';
import type { Rig } from './rig';
import { BELLY, CROWN, type Species } from './species';

const HALF = 15.5;
const NECK = -12.5;
const SCARF_STEPS = 12;
const SCARF_SHADE = oklch(0.86, 0.03, 260);

/** The player: a rounded box in a white scarf. */
export const hero: Species = {
  height: -CROWN,
  reach: { front: 33, back: 49 },
  figure(random, rig, skin) {
    const roundness = random.between(6, 11);
    const eye = { width: random.between(8.5, 10), height: random.between(10.5, 12.5), y: -26, pupil: 0.62 };
    const lid = css(brighten(skin, 0.04));
    return {
      half: HALF,
      trunk: rounded(-HALF, CROWN, HALF * 2, BELLY - CROWN, [roundness, roundness, 5, 5]),
      appendages: [],
      behind(pen) {
        edged(
          pen,
          scarfTail({ ...rig, flutter: rig.flutter + 0.3, updraught: rig.updraught - 0.3 }, 17),
          css(SCARF_SHADE),
          css(INK),
          1.5,
        );
        edged(pen, scarfTail(rig, 29), css(WHITE), css(INK), 1.5);
      },
      face(pen) {
        const turn = rig.gaze.x * 1.5;
        fill(
          pen,
          `M${-HALF} ${NECK - 3} Q0 ${NECK + 1} ${HALF} ${NECK - 2} v6 Q0 ${NECK + 7} ${-HALF} ${NECK + 3}`,
          css(SCARF_SHADE),
        );
        fill(
          pen,
          `M${-HALF} ${NECK - 3} Q0 ${NECK + 1} ${HALF} ${NECK - 2} v4 Q0 ${NECK + 5} ${-HALF} ${NECK + 1}`,
          css(WHITE),
        );
        paintEye(pen, { ...eye, x: turn - 3.5, inward: 1, lid }, rig);
        paintEye(pen, { ...eye, x: turn + 7.5, inward: -1, lid }, rig);
        paintMouth(pen, { x: turn + 2, y: -17.5 }, 5.5, 2.5, { ...rig, mouth: rig.mouth * 0.8 });
      },
    };
  },
};

/** A ribbon that a wave travels down, with a notch in its end. */
function scarfTail({ wind, updraught, flutter }: Rig, fullLength: number): Path2D {
  const step = (fullLength * (0.62 + wind * 0.38)) / SCARF_STEPS;
  const [spine, upper, lower]: [Point[], Point[], Point[]] = [[], [], []];
  let [x, y] = [-HALF - 1, NECK - 2];
  for (const index of range(SCARF_STEPS + 1)) {
    const along = index / SCARF_STEPS;
    const wave = Math.sin((along - flutter) * TURN) * (0.15 + wind * 0.5);
    const angle = Math.PI + updraught * (0.3 + along * 0.6) + wave;
    const [across, down, half] = [Math.cos(angle), Math.sin(angle), 2 + along * 1.6];
    spine.push({ x, y });
    upper.push({ x: x - down * half, y: y + across * half });
    lower.push({ x: x + down * half, y: y - across * half });
    [x, y] = [x + across * step, y + down * step];
  }
  return polygon([...upper, at(spine, -3), ...lower.reverse()]);
}
