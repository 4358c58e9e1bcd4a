import type Phaser from 'phaser';
import { wrap, type Point, type Size } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Lighting } from '../../../generation/art/look';
import { STRIP_WIDTH } from '../../../generation/art/picture';
import { Depth } from '../../../objects/depths';
import { paintMural } from '../../../platform/display/canvasPainter';
import { floorMural } from '../art/floor';

/** How fast the floor slides by. It lies so far below that the zoom leaves it alone, which saves scaling it. */
const PARALLAX = 0.55;

/** One painted square, shown as often as covers the view. */
export class FloorView {
  private copies: Phaser.GameObjects.Image[] = [];
  private readonly columns: number;
  private readonly rows: number;
  private readonly painting: Generator<void, Phaser.GameObjects.RenderTexture>;

  constructor(
    private readonly scene: Phaser.Scene,
    look: Lighting,
    private readonly scale: number,
    view: Size,
  ) {
    this.columns = Math.ceil(view.width / STRIP_WIDTH) + 1;
    this.rows = Math.ceil(view.height / STRIP_WIDTH) + 1;
    this.painting = paintMural(scene, floorMural(look), scale);
  }

  get isPainted(): boolean {
    return this.copies.length > 0;
  }

  /** Goes on painting for about so many milliseconds. */
  paint(time: number): void {
    const deadline = performance.now() + time;
    while (!this.isPainted && performance.now() < deadline) {
      const { done, value: square } = this.painting.next();
      if (!done) continue;
      const others = range(this.columns * this.rows - 1).map(() =>
        this.scene.add.image(0, 0, square.texture),
      );
      this.copies = [...others, square].map((copy) =>
        copy.setOrigin(0).setDepth(Depth.Scenery).setVisible(true),
      );
    }
  }

  draw(slid: Point): void {
    const period = Math.round(STRIP_WIDTH * this.scale);
    const startOf = (way: number): number => -wrap(Math.round(way * PARALLAX * this.scale), period);
    this.copies.forEach((copy, index) =>
      copy.setPosition(
        startOf(slid.x) + (index % this.columns) * period,
        startOf(slid.y) + Math.floor(index / this.columns) * period,
      ),
    );
  }

  destroy(): void {
    for (const copy of this.copies) copy.destroy();
  }
}
