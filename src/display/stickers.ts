import type Phaser from 'phaser';
import type { Point } from '../core/geometry';
import type { Figure, Sheet } from './sheet';

export interface Placement extends Point {
  depth: number;
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  alpha?: number;
}

/** Puts a sprite at a point of the world. Whole pixels are more than twice as fast on Canvas. */
export function place(
  sprite: Phaser.GameObjects.Image | Phaser.GameObjects.Sprite,
  { x, y, depth, scaleX = 1, scaleY = Math.abs(scaleX), rotation = 0, alpha = 1 }: Placement,
  scale: number,
): void {
  sprite.setPosition(Math.round(x * scale), Math.round(y * scale));
  sprite.setScale(scaleX, scaleY);
  sprite.setRotation(rotation);
  sprite.setAlpha(alpha);
  sprite.setVisible(true);
  if (sprite.depth !== depth) sprite.setDepth(depth);
}

/** Pictures that are put up anew on every frame, from a pool of images, so that they need no upkeep. */
export class Stickers {
  private readonly pool: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly sheet: Sheet,
  ) {}

  clear(): void {
    for (const image of this.pool) image.setVisible(false);
    this.used = 0;
  }

  put(figure: Figure, placement: Placement): void {
    const image = (this.pool[this.used++] ??= this.scene.add.image(0, 0, '__DEFAULT'));
    this.sheet.dress(image, figure);
    place(image, placement, this.sheet.scale);
  }

  destroy(): void {
    for (const image of this.pool) image.destroy();
  }
}
