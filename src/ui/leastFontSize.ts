// A browser's minimum font size would push words out of their boxes, as the view is laid out at a fixed size and
// then scaled to the window. `font-size-adjust` is not bound by that minimum, and takes the letters back to their size.
import { el } from '../platform/display/elements';

/** px. No text of the game's is this small. */
const HARMLESS = 6;

/** A bare line height would follow the browser's size, and an em follows the one that was asked for. `--ch` is the width of the font's zero. */
const KEEPING =
  'line-height: calc(var(--leading) * 1em); font-size-adjust: ch-width calc(var(--ch) * var(--kept));';

/** A minified style sheet, as it has to be written for this browser to keep its sizes. */
export function keepingFontSizes(css: string): string {
  const least = leastFontSize();
  if (least <= HARMLESS) return css;
  // tan(atan2()) divides one length by another.
  const adjust = (size: string): string => `--kept: min(1, tan(atan2(${size}, ${least}px)));`;
  return `* { ${KEEPING} } ${css}`
    .replace(/font-size:([^;}]+);?/g, (_, size: string) => `font-size:${size};${adjust(size)}`)
    .replace(/line-height:([\d.]+)(?=[;}])/g, '--leading:$1')
    .replace(/font:inherit;?/g, `font:inherit;${KEEPING}`);
}

function leastFontSize(): number {
  const probe = el('div', {}, 'x');
  probe.style.font = '1px/1 serif';
  document.body.append(probe);
  const { offsetHeight } = probe;
  probe.remove();
  return offsetHeight;
}
