import { stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { around, glow, stroke } from '../brush';
import { css } from '../colour';
import { crag } from '../scenery/ridge';
import { STILL, type Drift } from './drift';

/** px from the middle of a bolt to each end. */
const BOLT = 150;

/** One far bolt that fades without flickering. It lights only the cloud around it. */
export const LIGHTNING: Drift = {
  ...STILL,
  name: 'lightning',
  count: 1,
  velocity: { x: 0, y: 0 },
  sway: 0,
  parallax: 0,
  layer: 0,
  band: [250, 290],
  flash: { every: seconds(6.5), ticks: seconds(0.45) },
  picture: ({ light }) => ({
    bounds: around(90, BOLT + 30),
    paint(pen) {
      const random = stream('lightning', 'art');
      const fork = (x: number): string =>
        `M${crag(random, { x: 0, y: -BOLT + 30 }, { x, y: BOLT - Math.abs(x) * 2 }, 4, 0.2)
          .map((point) => `${point.x} ${point.y}`)
          .join(' ')}`;
      const bolt = fork(-10) + fork(60);
      glow(pen, { x: 0, y: -90 }, 90, light, 0.55);
      stroke(pen, bolt, css(light, 0.14), 9);
      stroke(pen, bolt, css(light), 2);
    },
  }),
};
