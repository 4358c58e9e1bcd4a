import type Phaser from 'phaser';
import type { Point } from '../../engine/core/geometry';
import type { Figure, TextureAtlas, Sprite } from './textureAtlas';

export interface Placement extends Point {
  depth: number;
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  alpha?: number;
}

/** Of two at one depth, the one put later lies on top. */
const DEPTH_STEP = 1e-7;

/** Puts a sprite at a point of the world. Whole pixels are more than twice as fast on Canvas. */
function place(
  sprite: Sprite,
  { x, y, scaleX = 1, scaleY = Math.abs(scaleX), rotation = 0, alpha = 1 }: Placement,
  scale: number,
): void {
  sprite.setPosition(Math.round(x * scale), Math.round(y * scale));
  sprite.setScale(scaleX, scaleY);
  sprite.setRotation(rotation);
  sprite.setAlpha(alpha);
  sprite.setVisible(true);
}

/** Pictures that are put up anew on every frame, from a pool of images, so that they need no upkeep. */
export class SpritePool {
  private readonly pool: Phaser.GameObjects.Image[] = [];
  private used = 0;
  private shown = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly atlas: TextureAtlas,
  ) {}

  clear(): void {
    for (const image of this.pool) image.setVisible(false);
    this.used = this.shown = 0;
  }

  /** A sprite of one's own may stand in for the pool's. */
  put(figure: Figure, placement: Placement, own?: Sprite): void {
    const sprite = own ?? (this.pool[this.used++] ??= this.scene.add.image(0, 0, '__DEFAULT'));
    const depth = placement.depth + this.shown++ * DEPTH_STEP;
    this.atlas.dress(sprite, figure);
    place(sprite, placement, this.atlas.scale);
    if (sprite.depth !== depth) sprite.setDepth(depth);
  }

  destroy(): void {
    for (const image of this.pool) image.destroy();
  }
}
