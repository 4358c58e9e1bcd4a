// What a sprite batch asks of a renderer. Positions here are in canvas pixels, from the screen's top left.
import type { Point } from '../../engine/core/geometry';
import type { Colour } from '../../generation/art/colour';
import type { Picture } from '../../generation/art/picture';

/** A picture by name. It is painted only when no picture of that name is kept. */
export interface Figure {
  key: string;
  /** Light that tells the player nothing, and so may be left out when frames run late. */
  isAmbient?: boolean;
  picture(): Picture;
}

/** One showing of a picture. It is scaled, then turned, about its own (0, 0). */
export interface Quad {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  alpha: number;
}

export interface Drawable {
  draw(quad: Quad): void;
}

/** A canvas as the renderer holds it. Its (0, 0) is its top left. */
export interface Texture extends Drawable {
  /** WebGL takes a large one in over several frames, and until then it shows nothing. */
  readonly isReady: boolean;
  destroy(): void;
}

/** The small pictures of one view, each painted when it is first shown. */
export interface FigureCache {
  /** What earlier frames were given may be dropped from now on. */
  beginFrame(): void;
  get(figure: Figure): Drawable;
  destroy(): void;
}

export interface Backend {
  readonly textureCount: number;
  /** Takes over a finished canvas. */
  textureOf(canvas: HTMLCanvasElement): Texture;
  /** Shows a small canvas as it is each time that it is drawn. */
  dynamicTextureOf(canvas: HTMLCanvasElement): Texture;
  /** Fills the space between two lines of as many points. It heeds only a quad's alpha. */
  quadStripOf(one: readonly Point[], other: readonly Point[], colour: Colour): Drawable;
  figureCache(scale: number): FigureCache;
  /** Readies the renderer for a run of quads. */
  beginBatch(): void;
  /** From now on a frame must not be held up for textures that are still to come. */
  beginPlay(): void;
}

export const BYTES_A_PIXEL = 4;
