import { VIEW } from '../core/units';
import type { Look } from '../generation/art/look';
import { weatherOf } from '../generation/art/weather';
import { Depth } from './depths';
import type { Frame } from './frame';

/** px beyond the view's sides at which things wrap round unseen. */
const MARGIN = 40;
/** px at the ends of its band over which each one fades. */
const FADE = 40;

/** Steps by two irrational numbers, which spread points evenly with no pattern to be seen. */
const SPREAD = { x: 0.7548776662, y: 0.569840291, pace: 0.6180339887 };

/** Each one's place follows from the time, so nothing is kept. `top` is the world y of its row of tiles. */
export function drawWeather({ stickers, view, time }: Frame, look: Look, top: number, alpha: number): void {
  for (const drift of weatherOf(look)) {
    const { name, velocity, sway, band, frames, frameTicks } = drift;
    const [width, height] = [VIEW.width + 2 * MARGIN, band[1] - band[0]];
    for (let index = 0; index < drift.count; index++) {
      const pace = 0.7 + 0.6 * ((index * SPREAD.pace) % 1);
      const swing = time * 0.02 * pace + index;
      const across = index * SPREAD.x * width + velocity.x * pace * time - view.x * drift.parallax * pace;
      const down = wrap(index * SPREAD.y * height + velocity.y * pace * time, height);
      const frame = (index + Math.floor(Math.max(0, time) / frameTicks)) % frames;
      const twinkle = drift.twinkles ? 0.55 + 0.45 * Math.sin(swing * 2.3) : 1;
      stickers.put(
        { key: `${name} ${look.index} ${frame}`, picture: () => drift.picture(look.palette, frame) },
        {
          x: view.x - MARGIN + wrap(across, width) + Math.sin(swing) * sway,
          y: top + band[0] + down + Math.cos(swing * 0.7) * sway * 0.4,
          alpha: alpha * twinkle * Math.min(1, down / FADE, (height - down) / FADE),
          depth: Depth.Weather,
        },
      );
    }
  }
}

function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
