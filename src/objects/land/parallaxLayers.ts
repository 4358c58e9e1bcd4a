import { clamp, wrap, type Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { VIEW } from '../../engine/core/units';
import { STRIP_WIDTH, type Layer } from '../../generation/art/picture';
import type { Backend } from '../../platform/display/backend';
import { MuralTexture, progressOf } from '../../platform/display/muralTexture';
import type { SpriteBatch } from '../../platform/display/spriteBatch';

/** px from which a layer rises as it grows in. */
const GROWTH_RISE = 160;

export interface Showing {
  /** How far the camera is from the middle of the tile's row. */
  offset: Point;
  depth: number;
  alpha?: number;
  /** From 0 to 1, over which the layers rise into place one after another. */
  growth?: number;
}

/** A stack of background layers, each scrolling at its own speed. */
export class ParallaxLayers {
  readonly murals: readonly MuralTexture[];

  constructor(
    backend: Backend,
    private readonly layers: readonly Layer[],
    private readonly scale: number,
  ) {
    this.murals = layers.map((layer) => new MuralTexture(backend, layer, scale));
  }

  /** The share of the layers that is painted. */
  get progress(): number {
    return progressOf(this.murals);
  }

  draw(sprites: SpriteBatch, { offset, depth, alpha = 1, growth = 1 }: Showing): void {
    const { scale, layers } = this;
    const period = Math.round(STRIP_WIDTH * scale);
    this.murals.forEach(({ texture }, index) => {
      if (!texture) return;
      const { parallax, bounds } = at(layers, index);
      const grown = clamp(growth * (layers.length + 2) - index, 0, 3) / 3;
      const rise = parallax === 0 ? 0 : (1 - grown) ** 3 * GROWTH_RISE;
      const y = Math.round((bounds.y + rise) * scale) - Math.round(offset.y * scale);
      // A strip is shown end to end.
      for (
        let x = -wrap(Math.round(offset.x * parallax * scale), period);
        x < VIEW.width * scale;
        x += period
      )
        sprites.putOnScreen(texture, { x, y, alpha: alpha * grown, depth: depth + index });
    });
  }

  destroy(): void {
    for (const mural of this.murals) mural.erase();
  }
}
