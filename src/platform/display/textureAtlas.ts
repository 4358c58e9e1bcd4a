import { STRIP_WIDTH } from '../../generation/art/picture';
import type { Drawable, Figure, FigureCache } from './backend';
import { paintPicture, pixelsOf } from './canvasPainter';
import type { GlTexture, GpuTextures, Upload } from './gpuTextures';
import { Shelves } from './shelves';

/** A full sheet is kept for so many frames, while so many of its pictures a frame are painted again on the new one. */
const MOVE = { frames: 120, pictures: 4 };

interface Slot extends Drawable {
  upload: Upload;
}

interface Sheet {
  texture: GlTexture;
  slots: Map<string, Slot>;
}

/** WebGL's small pictures, on one texture. When that is full, those that are still in use move to a new one. */
export class TextureAtlas implements FigureCache {
  private readonly side: number;
  private readonly shelves: Shelves;
  private sheet: Sheet | undefined;
  private former: Sheet | undefined;
  private framesLeft = 0;
  private movesLeft = 0;

  constructor(
    private readonly gpu: GpuTextures,
    private readonly scale: number,
  ) {
    this.side = Math.round(STRIP_WIDTH * scale);
    this.shelves = new Shelves(this.side);
  }

  beginFrame(): void {
    const isFull = this.shelves.beginFrame();
    this.movesLeft = MOVE.pictures;
    if (!isFull && --this.framesLeft > 0) return;
    if (this.former) this.gpu.destroy(this.former.texture);
    this.former = undefined;
    if (isFull) [this.former, this.sheet, this.framesLeft] = [this.sheet, undefined, MOVE.frames];
  }

  get(figure: Figure): Drawable | undefined {
    const old = this.former?.slots.get(figure.key);
    let slot = this.sheet?.slots.get(figure.key);
    if (!slot && (!old || this.movesLeft-- > 0)) slot = this.add(figure);
    return slot?.upload.isDone ? slot : (old ?? slot);
  }

  destroy(): void {
    for (const sheet of [this.sheet, this.former]) if (sheet) this.gpu.destroy(sheet.texture);
  }

  private add(figure: Figure): Slot | undefined {
    const { gpu, side, scale } = this;
    const picture = figure.picture();
    const box = pixelsOf(picture.bounds, scale);
    const room = this.shelves.claim(figure.key, box.width, box.height);
    if (!room) return undefined;
    const { texture, slots } = (this.sheet ??= {
      texture: gpu.create({ width: side, height: side }),
      slots: new Map(),
    });
    const upload = gpu.upload(paintPicture(picture, scale), texture, room);
    const part = { ...box, ...room };
    const slot: Slot = { upload, draw: (quad) => upload.isDone && gpu.draw(texture, part, box, quad) };
    slots.set(figure.key, slot);
    return slot;
  }
}
