import type Phaser from 'phaser';
import { clamp, wrap, type Point } from '../../engine/core/geometry';
import { VIEW } from '../../engine/core/units';
import { STRIP_WIDTH, type Layer, type Strokes } from '../../generation/art/picture';
import { paintMural, type Sketch } from '../../platform/display/canvasPainter';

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
export class SceneryView {
  /** A strip is shown twice, end to end. */
  private readonly painted: { layer: Layer; copies: Phaser.GameObjects.Image[] }[] = [];
  private sketches: Sketch[] = [];
  private painting: Strokes | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly layers: readonly Layer[],
    private readonly scale: number,
  ) {}

  /** The share of the layers that is painted. */
  get progress(): number {
    return this.painted.length / this.layers.length;
  }

  /** Takes over its layers as they were begun elsewhere. To be called before `paint`. */
  goOnFrom(sketches: Sketch[]): void {
    this.sketches = sketches;
  }

  /** Does a few milliseconds of what is left. */
  paintSome(): void {
    (this.painting ??= this.paint()).next();
  }

  *paint(): Strokes {
    for (const layer of this.layers) {
      const first = yield* paintMural(this.scene, layer, this.scale, this.sketches.shift());
      const copies = layer.parallax === 0 ? [first] : [this.scene.add.image(0, 0, first.texture), first];
      for (const copy of copies) copy.setOrigin(0).setScrollFactor(0).setVisible(false);
      this.painted.push({ layer, copies });
      yield;
    }
  }

  show({ offset, depth, alpha = 1, growth = 1 }: Showing): void {
    const { scale, layers } = this;
    const period = Math.round(STRIP_WIDTH * scale);
    this.painted.forEach(({ layer, copies }, index) => {
      const grown = clamp(growth * (layers.length + 2) - index, 0, 3) / 3;
      const rise = layer.parallax === 0 ? 0 : (1 - grown) ** 3 * GROWTH_RISE;
      const scrolled = Math.round(offset.x * layer.parallax * scale);
      const left = -wrap(scrolled, period);
      copies.forEach((copy, repeat) => {
        const x = left + repeat * period;
        copy.setPosition(x, Math.round((layer.bounds.y + rise) * scale) - Math.round(offset.y * scale));
        copy.setAlpha(alpha * grown).setVisible(x < VIEW.width * scale);
        if (copy.depth !== depth + index) copy.setDepth(depth + index);
      });
    });
  }

  hide(): void {
    for (const { copies } of this.painted) for (const copy of copies) copy.setVisible(false);
  }

  destroy(): void {
    for (const { copies } of this.painted) for (const copy of copies) copy.destroy();
  }
}
