import Phaser from 'phaser';
import type { Box, Point, Size } from '../../engine/core/geometry';
import { BYTES_A_PIXEL, type Quad } from './backend';
import { penFor } from './canvasPainter';

export type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

/** With the frame's vertices, this stays under 1 MB, which a phone's GPU takes without dropping a frame. */
const BYTES_A_FRAME = 800_000;

/** The share of those that goes to whatever has waited longest, so that new sprites cannot keep the ground from coming. */
const OLDEST_SHARE = 0.25;

/** A canvas on its way into a texture. */
export interface Upload {
  readonly canvas: HTMLCanvasElement;
  readonly texture: GlTexture;
  readonly at: Point;
  /** How many of its rows are there. */
  rows: number;
  isDone: boolean;
}

/** Makes, fills and draws WebGL textures. What they are filled with is sent a little on each frame. */
export class GpuTextures {
  count = 0;
  /** Until play begins, nobody sees a long frame. */
  isRationed = false;
  private queue: Upload[] = [];

  constructor(private readonly renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    renderer.game.events.on(Phaser.Core.Events.POST_STEP, () => this.send());
  }

  /** A clear one. */
  create({ width, height }: Size): GlTexture {
    const { LINEAR, CLAMP_TO_EDGE: CLAMP, RGBA } = this.renderer.gl;
    this.count++;
    return this.renderer.createTexture2D(0, LINEAR, LINEAR, CLAMP, CLAMP, RGBA, undefined, width, height);
  }

  destroy(texture: GlTexture): void {
    for (const upload of this.queue) if (upload.texture === texture) upload.canvas.width = 0;
    this.queue = this.queue.filter((upload) => upload.texture !== texture);
    this.renderer.deleteTexture(texture);
    this.count--;
  }

  /** Takes over a canvas. It is freed once all of it is there. */
  upload(canvas: HTMLCanvasElement, texture: GlTexture, at: Point): Upload {
    const upload = { canvas, texture, at, rows: 0, isDone: false };
    this.queue.push(upload);
    return upload;
  }

  /** At once, outside the ration. */
  write(canvas: HTMLCanvasElement, texture: GlTexture, { x, y }: Point): void {
    const { gl } = this.renderer;
    gl.activeTexture(gl.TEXTURE0);
    // Phaser remembers what it has bound.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    gl.bindTexture(gl.TEXTURE_2D, texture.webGLTexture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  }

  beginBatch(): void {
    this.renderer.pipelines.set(this.pipeline);
  }

  /** Draws a part of a texture, whose top left lies at `origin` from the picture's own (0, 0). */
  draw(texture: GlTexture, part: Box, origin: Point, quad: Quad): void {
    const { pipeline } = this;
    const { x, y, scaleX, scaleY, rotation, alpha } = quad;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const [left, top] = [origin.x * scaleX, origin.y * scaleY];
    const [right, bottom] = [left + part.width * scaleX, top + part.height * scaleY];
    const tint = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(0xffffff, alpha);
    // oxfmt-ignore
    pipeline.batchQuad(
      null,
      x + left * cos - top * sin, y + left * sin + top * cos,
      x + left * cos - bottom * sin, y + left * sin + bottom * cos,
      x + right * cos - bottom * sin, y + right * sin + bottom * cos,
      x + right * cos - top * sin, y + right * sin + top * cos,
      part.x / texture.width, part.y / texture.height,
      (part.x + part.width) / texture.width, (part.y + part.height) / texture.height,
      tint, tint, tint, tint,
      0, texture, pipeline.setTexture2D(texture),
    );
  }

  /** Fills a shape of four corners with one colour. */
  fill(a: Point, b: Point, c: Point, d: Point, rgb: number, alpha: number): void {
    const { pipeline, renderer } = this;
    const tint = Phaser.Renderer.WebGL.Utils.getTintAppendFloatAlpha(rgb, alpha);
    // oxfmt-ignore
    pipeline.batchQuad(
      null, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y,
      0, 0, 1, 1,
      tint, tint, tint, tint,
      0, renderer.whiteTexture, pipeline.setTexture2D(renderer.whiteTexture),
    );
  }

  private get pipeline(): Phaser.Renderer.WebGL.WebGLPipeline {
    return this.renderer.pipelines.default;
  }

  /** The smallest go first, as they are the sprites that this frame wants. */
  private send(): void {
    const sizeOf = ({ canvas, rows }: Upload): number => canvas.width * (canvas.height - rows);
    const [oldest] = this.queue;
    if (!oldest) return;
    const ration = this.isRationed ? BYTES_A_FRAME : Infinity;
    let bytes = ration - this.sendPart(oldest, ration * OLDEST_SHARE);
    for (const upload of [...this.queue].sort((one, other) => sizeOf(one) - sizeOf(other)))
      bytes -= this.sendPart(upload, bytes);
    this.queue = this.queue.filter(({ isDone }) => !isDone);
  }

  /** Sends as many rows as fit some bytes, and gives the bytes that they took. */
  private sendPart(upload: Upload, bytes: number): number {
    const { canvas, texture, at, rows: top } = upload;
    const { width, height } = canvas;
    const rows = Math.min(height - top, Math.floor(bytes / (width * BYTES_A_PIXEL)));
    if (upload.isDone || rows === 0) return 0;
    const band = rows === height ? canvas : rowsOf(canvas, top, rows);
    this.write(band, texture, { x: at.x, y: at.y + top });
    upload.rows += rows;
    upload.isDone = upload.rows === height;
    band.width = 0;
    if (upload.isDone) canvas.width = 0;
    return width * rows * BYTES_A_PIXEL;
  }
}

/** WebGL 1 takes only whole canvases. */
function rowsOf(canvas: HTMLCanvasElement, y: number, height: number): HTMLCanvasElement {
  const pen = penFor({ x: 0, y, width: canvas.width, height }, 1);
  pen.drawImage(canvas, 0, 0);
  return pen.canvas;
}
