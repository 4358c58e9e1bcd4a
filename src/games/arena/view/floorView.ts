import { wrap, type Point, type Size } from '../../../engine/core/geometry';
import type { Lighting } from '../../../generation/art/look';
import { STRIP_WIDTH } from '../../../generation/art/picture';
import { Depth } from '../../../objects/depths';
import type { Backend } from '../../../platform/display/backend';
import { firstUnpainted, MuralTexture, paintFor } from '../../../platform/display/canvasPainter';
import type { SpriteBatch } from '../../../platform/display/spriteBatch';
import { floorMural } from '../art/floor';

/** How fast the floor slides by. It lies so far below that the zoom leaves it alone, which saves scaling it. */
const PARALLAX = 0.55;

/** One painted square, shown as often as covers the view. */
export class FloorView {
  private readonly square: MuralTexture;

  constructor(
    backend: Backend,
    look: Lighting,
    private readonly scale: number,
  ) {
    this.square = new MuralTexture(backend, floorMural(look), scale);
  }

  get isPainted(): boolean {
    return !!this.square.texture;
  }

  /** Goes on painting for about so many milliseconds. */
  paint(time: number): void {
    paintFor(time, () => firstUnpainted([this.square]));
  }

  draw(sprites: SpriteBatch, view: Size, slid: Point): void {
    const { scale } = this;
    const { texture } = this.square;
    if (!texture) return;
    const period = Math.round(STRIP_WIDTH * scale);
    const startOf = (way: number): number => -wrap(Math.round(way * PARALLAX * scale), period);
    for (let y = startOf(slid.y); y < view.height * scale; y += period)
      for (let x = startOf(slid.x); x < view.width * scale; x += period)
        sprites.putOnScreen(texture, { x, y, depth: Depth.Scenery });
  }

  destroy(): void {
    this.square.erase();
  }
}
