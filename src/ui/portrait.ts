import { paintPicture } from '../display/easel';
import { creaturePicture } from '../generation/art/creatures';
import { div } from './elements';

/** Canvas pixels to a world pixel. */
const SHARPNESS = 4;

/** A seed's hero, in an element of no size that lies between its feet. */
export function heroPortrait(seed: string, className: string): HTMLElement {
  const picture = creaturePicture({ kind: 'player', seed, elite: false, health: 1, pose: 'idle' });
  const { x, y, width } = picture.bounds;
  const canvas = paintPicture(picture, SHARPNESS);
  Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  return div(`hero ${className}`, canvas);
}
