import { css } from '../generation/art/colour';
import { rybColours } from '../generation/art/palette';
import { div, el, span } from './elements';

const NAME = 'RANDIO';

export function title(className: string): HTMLElement {
  const letters = rybColours(NAME.length, 0, { lightness: 0.84, chroma: 0.14 }).map((colour, index) => {
    const letter = span('letter', NAME.charAt(index));
    letter.style.setProperty('--colour', css(colour));
    letter.style.setProperty('--index', String(index));
    return letter;
  });
  return div(
    `title ${className}`,
    el('h1', { ariaLabel: 'Randio' }, ...letters),
    el('p', {}, 'Every world is new. Every world can be won.'),
  );
}
