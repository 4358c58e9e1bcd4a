import { wrap } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { VIEW } from '../../engine/core/units';
import type { Tile } from '../../engine/world';
import { type Look, weatherOf } from '../../generation/art/look';
import type { Drift } from '../../generation/art/weather/drift';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import { overshoot, zoomIn } from '../zoom';

/** px at the ends of its band over which each one fades. */
const FADE = 40;

/** Steps by irrational numbers, which spread points evenly with no pattern to be seen. */
const SPREAD = { x: 0.7548776662, y: 0.569840291, pace: 0.6180339887 };

/** What moves in one tile's air. Each thing's place follows from the time, so nothing is kept. */
export class WeatherView {
  /** `margin` is the px beyond the view's sides at which a thing wraps round unseen. */
  private readonly flocks: { drift: Drift; figures: Figure[]; margin: number }[];

  /** Without a `tile` it fills the air at any height. */
  constructor(
    look: Look,
    private readonly tile?: Tile,
  ) {
    this.flocks = weatherOf(look).map((drift) => ({
      drift,
      figures: range(drift.frames).map((frame) => ({
        key: `${drift.name} ${look.index} ${frame}`,
        picture: () => drift.picture(look.palette, frame),
      })),
      margin: drift.picture(look.palette, 0).bounds.width / 2 + drift.sway,
    }));
  }

  /** `skyDepth` is that of the tile's farthest layer of scenery. */
  draw({ sprites, view, time, comfort, detail }: Frame, skyDepth: number, alpha: number): void {
    if (!detail.weather) return;
    // Like the scenery, it is laid out on the screen.
    const [zoom, top] = [zoomIn(view), this.tile ? -overshoot(view, this.tile) : 0];
    const climbed = this.tile ? 0 : -view.y * zoom;
    for (const { drift, figures, margin } of this.flocks) {
      const { velocity, sway, band, frameTicks, flash, layer } = drift;
      const age = flash ? wrap(time + flash.every / 2, flash.every) : Math.max(0, time);
      if (flash && (!comfort.flashes || age >= flash.ticks)) continue;
      const first = 1 + (flash ? Math.round(time / flash.every - 0.5) : 0);
      const [width, height] = [VIEW.width + 2 * margin * zoom, band[1] - band[0]];

      for (let index = first; index < first + drift.count; index++) {
        const pace = 0.7 + 0.6 * ((index * SPREAD.pace) % 1);
        const swing = time * 0.02 * pace + index;
        const across = index * SPREAD.x * width + (velocity.x * age - view.x * zoom * drift.parallax) * pace;
        const down = wrap(
          index * SPREAD.y * height + (velocity.y && velocity.y * age + climbed * drift.parallax) * pace,
          height,
        );
        const twinkle = drift.twinkles ? 0.55 + 0.45 * Math.sin(swing * 2.3) : 1;
        const atEnds = velocity.y === 0 ? 1 : Math.min(1, down / FADE, (height - down) / FADE);
        sprites.put(at(figures, (index + Math.floor(age / frameTicks)) % figures.length), {
          x: view.x - margin + wrap(across, width) / zoom + Math.sin(swing) * sway,
          y: view.y + (top + band[0] + down) / zoom + Math.cos(swing * 0.7) * sway * 0.4,
          alpha: alpha * twinkle * atEnds * (flash ? 1 - age / flash.ticks : 1),
          depth: layer === undefined ? Depth.Weather : skyDepth + layer + 0.5,
        });
      }
    }
  }
}
