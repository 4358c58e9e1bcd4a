import type { Box } from '../../engine/core/geometry';
import { TURN } from '../../generation/art/brush';
import type { Pen } from '../../generation/art/picture';
import { BYTES_A_PIXEL, type Drawable, type Figure, type FigureCache, type Quad } from './backend';
import { type CanvasBlitter, isPlain, transform } from './canvasBlitter';
import { pixelsOf } from './canvasPainter';

/** Bytes that are kept at a scale of 1, and the share of that which is left after a sweep. */
const ROOM = { bytes: 9e6, swept: 0.8 };

/** Canvas pixels. A larger pose would take too much room for how seldom it comes again. */
const LARGEST_POSE = 160 * 160;

/**
 * Painting a pose costs three times as much as drawing it turned, and most of a fighter's never come again.
 * So one is painted once it has been asked for so many times, and only so many in a frame.
 */
const POSING = { asked: 4, aFrame: 8 };

/** A figure forgets what it was asked for, once that is so many poses. */
const MOST_ASKED = 500;

/** The steps of scale and of turn that a pose's key has room for. */
const SCALE_STEPS = 2 ** 16;
const MOST_TURNS = 2 ** 13;

/** Painted pixels, with their top left's place from the picture's own (0, 0). */
interface Print {
  bitmap: ImageBitmap;
  x: number;
  y: number;
  /** The last frame that showed it. */
  shown: number;
}

/** A figure as it was painted, with the poses that are kept and how often each other was asked for. */
interface Posable {
  box: Box;
  /** Canvas pixels from its (0, 0) to its furthest corner. */
  reach: number;
  plain: Print;
  poses: Map<number, Print>;
  asked: Map<number, number>;
}

/**
 * The Canvas renderer's small pictures. It takes seven times as long over one that is turned as over a plain copy.
 * So turns and scales are rounded to steps that move no pixel by more than one, and the poses that come again are kept painted.
 */
export class PoseCache implements FigureCache {
  private readonly figures = new Map<string, Drawable>();
  /** Each print, with what forgets it. */
  private readonly prints = new Map<Print, () => void>();
  private readonly pen: Pen;
  private bytes = 0;
  private frame = 0;
  private posesLeft = 0;

  constructor(
    private readonly blitter: CanvasBlitter,
    private readonly scale: number,
  ) {
    // One canvas that gives its pixels away is four times as quick as a new one for each picture.
    this.pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }) as unknown as Pen;
  }

  beginFrame(): void {
    const room = ROOM.bytes * this.scale ** 2;
    if (this.bytes > room) {
      const stale = [...this.prints.keys()].filter(({ shown }) => shown < this.frame);
      for (const print of stale.sort((one, other) => one.shown - other.shown))
        if (this.bytes > room * ROOM.swept) this.drop(print);
    }
    this.frame++;
    this.posesLeft = POSING.aFrame;
  }

  get(figure: Figure): Drawable {
    return this.figures.get(figure.key) ?? this.add(figure);
  }

  destroy(): void {
    for (const print of this.prints.keys()) this.drop(print);
  }

  private add(figure: Figure): Drawable {
    const { scale } = this;
    const picture = figure.picture();
    const box = pixelsOf(picture.bounds, scale);
    const paint = (pen: Pen): void => {
      pen.setTransform(scale, 0, 0, scale, -box.x, -box.y);
      picture.paint(pen);
    };
    const posable: Posable = {
      box,
      reach: Math.hypot(Math.max(-box.x, box.x + box.width), Math.max(-box.y, box.y + box.height)),
      plain: this.print(box, paint, () => this.figures.delete(figure.key)),
      poses: new Map(),
      asked: new Map(),
    };
    const drawable = { draw: (quad: Quad) => this.draw(posable, quad) };
    this.figures.set(figure.key, drawable);
    return drawable;
  }

  private draw(posable: Posable, quad: Quad): void {
    const { box, plain } = posable;
    const pose = this.poseOf(posable, quad);
    plain.shown = (pose ?? plain).shown = this.frame;
    if (pose) this.blitter.copy(pose.bitmap, quad.x + pose.x, quad.y + pose.y, quad.alpha);
    else this.blitter.draw(plain.bitmap, box.x, box.y, quad);
  }

  /** Gives nothing while the pose is not worth painting. The quad is snapped even then, so that it looks the same. */
  private poseOf({ box, reach, plain, poses, asked }: Posable, quad: Quad): Print | undefined {
    if (isPlain(quad)) return plain;
    if (Math.abs(box.width * quad.scaleX * box.height * quad.scaleY) > LARGEST_POSE) return undefined;
    const key = snapToPose(quad, reach);
    // Snapping may have taken away all its turn and stretch.
    if (isPlain(quad)) return plain;
    const kept = poses.get(key);
    if (kept) return kept;

    const times = (asked.get(key) ?? 0) + 1;
    if (asked.set(key, times).size > MOST_ASKED) asked.clear();
    if (times < POSING.asked || this.posesLeft-- <= 0) return undefined;
    const bounds = boundsOf(box, quad);
    const paint = (pen: Pen): void => {
      transform(pen, quad, -bounds.x, -bounds.y);
      pen.drawImage(plain.bitmap, box.x, box.y);
    };
    const pose = this.print(bounds, paint, () => poses.delete(key));
    poses.set(key, pose);
    return pose;
  }

  private print({ x, y, width, height }: Box, paint: (pen: Pen) => void, forget: () => void): Print {
    const canvas = Object.assign(this.pen.canvas as unknown as OffscreenCanvas, { width, height });
    paint(this.pen);
    const print = { bitmap: canvas.transferToImageBitmap(), x, y, shown: this.frame };
    this.prints.set(print, forget);
    this.bytes += width * height * BYTES_A_PIXEL;
    return print;
  }

  private drop(print: Print): void {
    this.prints.get(print)?.();
    this.prints.delete(print);
    this.bytes -= print.bitmap.width * print.bitmap.height * BYTES_A_PIXEL;
    print.bitmap.close();
  }
}

/** Rounds a quad's turn and scale in place, and gives the key of that pose. */
function snapToPose(quad: Quad, reach: number): number {
  const fineness = powerOfTwoFrom(reach);
  const turns = 4 * powerOfTwoFrom(reach * Math.max(Math.abs(quad.scaleX), Math.abs(quad.scaleY)));
  const turn = (Math.round((quad.rotation / TURN) * turns) & (turns - 1)) / turns;
  const [across, down] = [Math.round(quad.scaleX * fineness), Math.round(quad.scaleY * fineness)];
  quad.rotation = turn * TURN;
  quad.scaleX = across / fineness;
  quad.scaleY = down / fineness;
  return (across * SCALE_STEPS + down + turn) * MOST_TURNS;
}

/** So that a right angle and a scale of 1 are whole steps. */
function powerOfTwoFrom(least: number): number {
  return 2 ** (32 - Math.clz32(least));
}

/** The whole pixels that a box covers in a pose. */
function boundsOf({ x, y, width, height }: Box, { scaleX, scaleY, rotation }: Quad): Box {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const [middleX, middleY] = [(x + width / 2) * scaleX, (y + height / 2) * scaleY];
  const [wide, high] = [Math.abs(width * scaleX), Math.abs(height * scaleY)];
  const [across, down] = [
    Math.abs(cos) * wide + Math.abs(sin) * high,
    Math.abs(sin) * wide + Math.abs(cos) * high,
  ];
  const [left, top] = [middleX * cos - middleY * sin - across / 2, middleX * sin + middleY * cos - down / 2];
  return pixelsOf({ x: left, y: top, width: across, height: down }, 1);
}
