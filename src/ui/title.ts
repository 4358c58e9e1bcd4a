import { logoLetters } from '../generation/art/pictures/logo';
import { paintPicture } from '../platform/display/canvasPainter';
import { div, el, span } from '../platform/display/elements';
import { heroPortrait } from './portrait';

/** Canvas pixels to a view pixel. */
const SHARPNESS = 2;

/** The letter that the hero stands on. */
const PERCH = 4;

export function title(seed: string, className: string): HTMLElement {
  const letters = logoLetters(seed).map((picture, index) => {
    const letter = span(
      'letter',
      paintPicture(picture, SHARPNESS),
      index === PERCH && heroPortrait(seed, 'dot'),
    );
    letter.style.width = `${picture.bounds.width}px`;
    letter.style.setProperty('--index', String(index));
    return letter;
  });
  return div(
    `title ${className}`,
    el('h1', { className: 'logo', ariaLabel: 'Randio' }, ...letters),
    el('p', {}, 'Every world is new. Every world can be won.'),
  );
}
