import { div, el } from '../platform/display/elements';

/** The numbers that a game ends with, each under its name. */
export function figureList(figures: Readonly<Record<string, string | number>>): HTMLElement {
  return el(
    'dl',
    {},
    ...Object.entries(figures).map(([name, value]) =>
      div('figure', el('dt', {}, name), el('dd', {}, String(value))),
    ),
  );
}
