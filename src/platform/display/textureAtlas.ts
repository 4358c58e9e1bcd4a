import { at } from '../../engine/core/lists';
import { STRIP_WIDTH } from '../../generation/art/picture';
import type { Drawable, Figure, FigureCache } from './backend';
import { paintPicture, pixelsOf } from './canvasPainter';
import type { GlTexture, GpuTextures, Upload } from './gpuTextures';
import { SheetPacker } from './sheetPacker';

/** A full sheet is kept for so many frames, while so many of its pictures a frame are painted again on the new one. */
const MOVE = { frames: 120, pictures: 4 };

interface Slot extends Drawable {
  upload: Upload;
}

interface Sheet {
  number: number;
  texture: GlTexture;
  slots: Map<string, Slot>;
}

/** WebGL's small pictures, on one texture. When that is full, those that are still in use move to a new one. */
export class TextureAtlas implements FigureCache {
  private readonly side: number;
  private readonly packer: SheetPacker;
  /** The newest first. */
  private readonly sheets: Sheet[] = [];
  private framesLeft = 0;
  private movesLeft = 0;

  constructor(
    private readonly gpu: GpuTextures,
    private readonly scale: number,
  ) {
    this.side = Math.round(STRIP_WIDTH * scale);
    this.packer = new SheetPacker(this.side);
  }

  beginFrame(): void {
    this.packer.beginFrame();
    this.movesLeft = MOVE.pictures;
    this.keepSheets(this.framesLeft-- > 0 ? 2 : 1);
  }

  get(figure: Figure): Drawable {
    const [kept, old] = [this.sheets[0]?.slots.get(figure.key), this.sheets[1]?.slots.get(figure.key)];
    const slot = kept ?? (old && this.movesLeft-- <= 0 ? old : this.add(figure));
    return slot.upload.isDone ? slot : (old ?? slot);
  }

  destroy(): void {
    this.keepSheets(0);
  }

  private keepSheets(count: number): void {
    for (const { texture } of this.sheets.splice(count)) this.gpu.destroy(texture);
  }

  private add(figure: Figure): Slot {
    const { gpu, side, scale, sheets } = this;
    const picture = figure.picture();
    const box = pixelsOf(picture.bounds, scale);
    const { sheet: number, ...corner } = this.packer.claim(figure.key, box.width, box.height);
    if (sheets[0]?.number !== number) {
      sheets.unshift({ number, texture: gpu.create({ width: side, height: side }), slots: new Map() });
      this.framesLeft = MOVE.frames;
    }
    const { texture, slots } = at(sheets, 0);
    const upload = gpu.upload(paintPicture(picture, scale), texture, corner);
    const part = { ...box, ...corner };
    const slot: Slot = { upload, draw: (quad) => upload.isDone && gpu.draw(texture, part, box, quad) };
    slots.set(figure.key, slot);
    return slot;
  }
}
