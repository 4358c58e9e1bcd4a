import type { Point } from '../engine/core/geometry';
import { VIEW } from '../engine/core/units';
import { around, bar, fill, oval, withStops } from '../generation/art/brush';
import { css, oklch } from '../generation/art/colour';
import type { Pen } from '../generation/art/picture';
import type { Backend, Texture } from '../platform/display/backend';
import { paintPicture, penFor } from '../platform/display/canvasPainter';
import { Depth } from './depths';
import type { Frame } from './frame';

/** It lifts so much of the dark at its middle, from 0 to 1, and none beyond its radius in px. */
export interface Light extends Point {
  radius: number;
  strength: number;
}

const NIGHT = oklch(0.1, 0.035, 280);

/** The mask's pixels. Light has no sharp edges, so few will do. */
const MASK = { x: 0, y: 0, width: VIEW.width / 8, height: VIEW.height / 8 };

/** px by which it overhangs the view, as its edges are soft. */
const OVERHANG = 12;

/** What is left of a light, from its middle to its rim. */
const FALLOFF = [1, 1, 0.92, 0.66, 0.28, 0];
const STAMP = 32;

interface Sheet {
  pen: Pen;
  stamp: HTMLCanvasElement;
  texture: Texture;
}

/** Darkness with holes in it. It is painted small on a plain canvas and stretched, so both renderers show the same. */
export class LightMask {
  private sheet: Sheet | undefined;

  constructor(private readonly backend: Backend) {}

  /** To be called on every frame of a dark world. */
  cover({ view, sprites }: Frame, opacity: number, lights: readonly Light[]): void {
    const { pen, stamp, texture } = (this.sheet ??= this.open());
    const width = view.width + 2 * OVERHANG;
    const shrink = MASK.width / width;
    const [left, top] = [view.x - OVERHANG, view.y - (OVERHANG * MASK.height) / MASK.width];
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'copy';
    bar(pen, 0, 0, MASK.width, MASK.height, css(NIGHT, opacity));
    pen.globalCompositeOperation = 'destination-out';
    for (const { x, y, radius, strength } of lights) {
      const side = 2 * radius * shrink;
      pen.globalAlpha = strength;
      pen.drawImage(stamp, (x - radius - left) * shrink, (y - radius - top) * shrink, side, side);
    }
    const { scale, scroll } = sprites;
    const [x, y] = [left * scale - scroll.x, top * scale - scroll.y];
    sprites.putOnScreen(texture, { x, y, scaleX: scale / shrink, depth: Depth.Gloom });
  }

  destroy(): void {
    this.sheet?.texture.destroy();
  }

  private open(): Sheet {
    const pen = penFor(MASK, 1);
    const stamp = paintPicture({ bounds: around(STAMP), paint: paintLight }, 1);
    return { pen, stamp, texture: this.backend.dynamicTextureOf(pen.canvas) };
  }
}

function paintLight(pen: Pen): void {
  const stops = FALLOFF.map((alpha) => css(NIGHT, alpha));
  fill(pen, oval(0, 0, STAMP), withStops(pen.createRadialGradient(0, 0, 0, 0, 0, STAMP), stops));
}
