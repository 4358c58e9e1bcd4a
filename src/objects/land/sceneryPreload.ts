import type { Look } from '../../generation/art/look';
import { sceneryOf } from '../../generation/art/scenery';
import { Sketch } from '../../platform/display/canvasPainter';
import type { TileView } from './tileView';

/** One tile's scenery, begun while the Worker is still making its world. */
export class SceneryPreload {
  private readonly sketches: Sketch[];

  constructor(
    private readonly look: Look,
    private readonly scale: number,
  ) {
    this.sketches = sceneryOf(look).map((layer) => new Sketch(layer, scale));
  }

  /** Paints for about so many milliseconds. */
  paint(time: number): void {
    const deadline = performance.now() + time;
    for (const sketch of this.sketches) while (sketch.advance()) if (performance.now() > deadline) return;
  }

  /** Leaves the rest to its tile, unless the window has changed its size meanwhile. */
  handTo(views: readonly TileView[], scale: number): void {
    const sketches = this.sketches.splice(0);
    if (scale === this.scale)
      views.find(({ look }) => look.index === this.look.index)?.scenery.goOnFrom(sketches);
  }
}
