import type Phaser from 'phaser';
import { wrap, type Point } from '../../../engine/core/geometry';
import type { Lighting } from '../../../generation/art/look';
import { STRIP_WIDTH } from '../../../generation/art/picture';
import { Depth } from '../../../objects/depths';
import { paintMural } from '../../../platform/display/canvasPainter';
import { floorMural } from '../art/floor';

/** How fast the floor slides by. It lies so far below that the zoom leaves it alone, which saves scaling it. */
const PARALLAX = 0.55;

/** One painted square, shown two by two. */
export class FloorView {
  private copies: Phaser.GameObjects.Image[] = [];
  private readonly painting: Generator<void, Phaser.GameObjects.RenderTexture>;

  constructor(
    private readonly scene: Phaser.Scene,
    look: Lighting,
    private readonly scale: number,
  ) {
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
      const others = [1, 2, 3].map(() => this.scene.add.image(0, 0, square.texture));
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
        startOf(slid.x) + (index % 2) * period,
        startOf(slid.y) + Math.floor(index / 2) * period,
      ),
    );
  }

  destroy(): void {
    for (const copy of this.copies) copy.destroy();
  }
}
