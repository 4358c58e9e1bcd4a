import Phaser from 'phaser';
import type { Point } from '../../engine/core/geometry';
import type { Backend, Drawable, Figure, FigureCache, Quad } from './backend';

export interface Placement extends Point {
  depth: number;
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  alpha?: number;
}

interface Sprite extends Quad {
  drawable: Drawable;
  depth: number;
}

/**
 * Pictures that are put up anew on every frame, so that they need no upkeep. Of two at one depth, the later lies on top.
 * To Phaser they are one game object: an Image for each would cost Canvas half as much again.
 */
export class SpriteBatch extends Phaser.GameObjects.GameObject {
  readonly blendMode = Phaser.BlendModes.NORMAL;
  /** Canvas pixels from the world's top left to the screen's. */
  scroll: Point = { x: 0, y: 0 };
  showsLights = true;
  private readonly figures: FigureCache;
  private sprites: Sprite[] = [];

  /** `scale` is canvas pixels to a world pixel. */
  constructor(
    scene: Phaser.Scene,
    private readonly backend: Backend,
    readonly scale: number,
  ) {
    super(scene, 'SpriteBatch');
    this.figures = backend.figureCache(scale);
    scene.add.existing(this);
  }

  /** It is given the point of the world at the screen's top left. */
  beginFrame({ x, y }: Point = { x: 0, y: 0 }): void {
    this.scroll = { x: Math.round(x * this.scale), y: Math.round(y * this.scale) };
    this.sprites = [];
    this.figures.beginFrame();
  }

  /** Puts a figure at a point of the world. Whole pixels are more than twice as fast on Canvas. */
  put(figure: Figure, placement: Placement): void {
    const { scale, scroll } = this;
    if (figure.isAmbient && !this.showsLights) return;
    const [x, y] = [Math.round(placement.x * scale), Math.round(placement.y * scale)];
    this.add(this.figures.get(figure), x - scroll.x, y - scroll.y, placement);
  }

  /** Puts a texture's top left at a pixel of the canvas. */
  putOnScreen(texture: Drawable, placement: Placement): void {
    this.add(texture, placement.x, placement.y, placement);
  }

  renderCanvas(): void {
    this.backend.beginBatch();
    for (const sprite of this.sprites.sort((one, other) => one.depth - other.depth))
      sprite.drawable.draw(sprite);
  }

  renderWebGL(): void {
    this.renderCanvas();
  }

  /** Phaser calls it as the batch is destroyed, which it is at the latest when its scene stops. */
  preDestroy(): void {
    this.figures.destroy();
  }

  private add(drawable: Drawable, x: number, y: number, placement: Placement): void {
    const { depth, scaleX = 1, scaleY = Math.abs(scaleX), rotation = 0, alpha = 1 } = placement;
    if (alpha > 0)
      this.sprites.push({ drawable, depth, x, y, scaleX, scaleY, rotation, alpha: Math.min(1, alpha) });
  }
}
