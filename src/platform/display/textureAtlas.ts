import type Phaser from 'phaser';
import { type Picture, STRIP_WIDTH } from '../../generation/art/picture';
import { paintPicture, pixelsOf, stamp } from './canvasPainter';
import { Shelves } from './shelves';

/** A picture by name. It is painted only when the sheet does not hold that name. */
export interface Figure {
  key: string;
  picture(): Picture;
}

interface Slot {
  frame: Phaser.Textures.Frame;
  originX: number;
  originY: number;
}

export type Sprite = Phaser.GameObjects.Image | Phaser.GameObjects.Sprite;

/** One RenderTexture that holds every small picture, each painted when it is first shown. */
export class TextureAtlas {
  private readonly target: Phaser.GameObjects.RenderTexture;
  private readonly slots = new Map<string, Slot>();
  private readonly shelves: Shelves;
  /** Stands in for a picture that has to wait a frame for room. The sheet's corner is always empty. */
  private readonly blank: Slot;

  constructor(
    scene: Phaser.Scene,
    readonly scale: number,
  ) {
    const side = Math.round(STRIP_WIDTH * scale);
    this.target = scene.add.renderTexture(0, 0, side, side).setVisible(false);
    this.shelves = new Shelves(this.target.width);
    this.target.texture.add('blank', 0, 0, 0, 1, 1);
    this.blank = { frame: this.target.texture.get('blank'), originX: 0, originY: 0 };
  }

  /** To be called before each frame's pictures are shown. */
  makeRoom(): void {
    if (!this.shelves.beginFrame()) return;
    for (const key of this.slots.keys()) this.target.texture.remove(key);
    this.target.clear();
    this.slots.clear();
  }

  /** Makes a sprite show a figure, with the picture's own (0, 0) as its origin. */
  dress(sprite: Sprite, figure: Figure): void {
    const { frame, originX, originY } = this.slots.get(figure.key) ?? this.add(figure);
    if (sprite.frame === frame) return;
    sprite.setFrame(frame);
    sprite.setOrigin(originX, originY);
  }

  destroy(): void {
    this.target.destroy();
  }

  private add(figure: Figure): Slot {
    const picture = figure.picture();
    const { x, y, width, height } = pixelsOf(picture.bounds, this.scale);
    const room = this.shelves.claim(figure.key, width, height);
    if (!room) return this.blank;
    stamp(this.target, paintPicture(picture, this.scale), room.x, room.y);
    this.target.texture.add(figure.key, 0, room.x, room.y, width, height);
    const slot = { frame: this.target.texture.get(figure.key), originX: -x / width, originY: -y / height };
    this.slots.set(figure.key, slot);
    return slot;
  }
}
