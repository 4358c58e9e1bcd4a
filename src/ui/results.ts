import { div, el } from '../platform/display/elements';
import type { Services } from '../play/services';
import { runMenu, type Choice, type Shortcuts } from './menuList';

/** ms. A pad's A both jumps and confirms, and may still be being pressed for the game that has ended. */
const PAD_DEAFNESS = 700;

/** What can follow a game: its own choices, and the Menu. */
export function resultsMenu(
  choices: readonly Choice[],
  services: Services,
  lifetime: AbortSignal,
  shortcuts: Shortcuts = {},
): HTMLElement {
  const { buttons, director, isManual } = services;
  const back = (): void => director.openMenu();
  const menu = runMenu(
    [...choices, { label: 'Menu', choose: back }],
    { ...shortcuts, back },
    services,
    lifetime,
  );
  if (buttons.device === 'pad' && !isManual)
    buttons.listen(() => undefined, AbortSignal.timeout(PAD_DEAFNESS));
  return menu;
}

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
