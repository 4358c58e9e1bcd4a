import { type CreatureArt, creaturePicture, HERO } from '../generation/art/creatures/creatures';
import type { Picture } from '../generation/art/picture';
import { paintPicture } from '../platform/display/canvasPainter';
import { div } from '../platform/display/elements';

/** Canvas pixels to a world pixel: enough for any screen. */
const SHARPNESS = 4;

/** A picture whose own (0, 0) lies at the top left of the element around it. */
export function pinned(picture: Picture): HTMLElement {
  const { x, y, width } = picture.bounds;
  const canvas = paintPicture(picture, SHARPNESS);
  canvas.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; width: ${width}px`;
  return canvas;
}

export function heroPicture(seed: string, art: CreatureArt): Picture {
  return creaturePicture({ art, seed, elite: false, health: 1, pose: 'idle' });
}

/** A seed's hero, in an element of no size that lies between its feet. */
export function heroPortrait(seed: string, className: string, art = HERO): HTMLElement {
  return div(`hero ${className}`, pinned(heroPicture(seed, art)));
}
