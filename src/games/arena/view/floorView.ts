import { wrap, type Point, type Size } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import type { Lighting } from '../../../generation/art/look';
import { Depth } from '../../../objects/depths';
import type { Backend } from '../../../platform/display/backend';
import { firstUnpainted, MuralTexture, paintFor } from '../../../platform/display/muralTexture';
import type { SpriteBatch } from '../../../platform/display/spriteBatch';
import { floorMural } from '../art/floor';

/** How fast the floor slides by. It lies so far below that the zoom leaves it alone, which saves scaling it. */
const PARALLAX = 0.55;

/** One painted square, shown as often as covers the view. */
export class FloorView {
  /** The square that is on show, and one for a new scale that takes its place once it is painted. */
  private squares: MuralTexture[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly look: Lighting,
  ) {}

  get isPainted(): boolean {
    return this.squares.some(({ texture }) => texture);
  }

  /** Play does not wait for the new square, or resizing a window on a slow machine would hold it up again and again. */
  paintAt(scale: number): void {
    const shown = this.squares.filter(({ texture }) => texture).slice(-1);
    for (const square of this.squares) if (!shown.includes(square)) square.erase();
    this.squares = [...shown, new MuralTexture(this.backend, floorMural(this.look), scale)];
  }

  /** Goes on painting for about so many milliseconds. */
  paint(time: number): void {
    paintFor(time, () => firstUnpainted(this.squares));
    if (this.squares[1]?.texture) this.squares.shift()?.erase();
  }

  draw(sprites: SpriteBatch, view: Size, slid: Point): void {
    const { scale } = sprites;
    const { texture, pixels } = at(this.squares, 0);
    if (!texture) return;
    const period = pixels.width;
    const startOf = (way: number): number => -wrap(Math.round(way * PARALLAX * scale), period);
    for (let y = startOf(slid.y); y < view.height * scale; y += period)
      for (let x = startOf(slid.x); x < view.width * scale; x += period)
        sprites.putOnScreen(texture, { x, y, depth: Depth.Scenery });
  }

  destroy(): void {
    for (const square of this.squares) square.erase();
  }
}
