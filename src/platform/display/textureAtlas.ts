import type Phaser from 'phaser';
import type { Point } from '../../engine/core/geometry';
import { STRIP_WIDTH, type Picture } from '../../generation/art/picture';
import { paintPicture, pixelsOf, stamp } from './canvasPainter';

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

/** px between pictures, so that smoothing takes nothing from a neighbour. */
const GAP = 2;

/** Shelves come in steps of this many pixels, so that pictures of like height share them. */
const SHELF_STEP = 16;

/** The share of its height at which the sheet is wiped. The rest is room for one frame's new pictures. */
const FULL = 0.8;

/** One RenderTexture that holds every small picture, each painted when it is first shown. */
export class TextureAtlas {
  private readonly target: Phaser.GameObjects.RenderTexture;
  private readonly slots = new Map<string, Slot>();
  /** The end of the last shelf of each height. */
  private readonly shelves = new Map<number, Point>();
  private bottom = GAP;

  constructor(
    scene: Phaser.Scene,
    readonly scale: number,
  ) {
    const side = Math.round(STRIP_WIDTH * scale);
    this.target = scene.add.renderTexture(0, 0, side, side).setVisible(false);
  }

  /** To be called before each frame's pictures are shown. */
  makeRoom(): void {
    if (this.bottom < this.target.height * FULL) return;
    for (const key of this.slots.keys()) this.target.texture.remove(key);
    this.target.clear();
    this.slots.clear();
    this.shelves.clear();
    this.bottom = GAP;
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
    const room = this.claim(width, height);
    stamp(this.target, paintPicture(picture, this.scale), room.x, room.y);
    this.target.texture.add(figure.key, 0, room.x, room.y, width, height);
    const slot = { frame: this.target.texture.get(figure.key), originX: -x / width, originY: -y / height };
    this.slots.set(figure.key, slot);
    return slot;
  }

  private claim(width: number, height: number): Point {
    const shelfHeight = Math.ceil((height + GAP) / SHELF_STEP) * SHELF_STEP;
    let room = this.shelves.get(shelfHeight);
    if (!room || room.x + width + GAP > this.target.width) {
      room = { x: GAP, y: this.bottom };
      this.bottom += shelfHeight;
    }
    this.shelves.set(shelfHeight, { x: room.x + width + GAP, y: room.y });
    return room;
  }
}
