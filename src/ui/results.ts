import type { Services } from '../play/services';
import { runMenu, type Choice } from './menuList';

/** ms. A pad's A both jumps and confirms, and may still be being pressed for the game that has ended. */
const PAD_DEAFNESS = 700;

/** What can follow a game: its own choices, and the Menu. */
export function resultsMenu(
  choices: readonly Choice[],
  services: Services,
  lifetime: AbortSignal,
): HTMLElement {
  const { buttons, director, isManual } = services;
  const back = (): void => director.openMenu();
  const menu = runMenu([...choices, { label: 'Menu', choose: back }], { back }, services, lifetime);
  if (buttons.device === 'pad' && !isManual)
    buttons.listen(() => undefined, AbortSignal.timeout(PAD_DEAFNESS));
  return menu;
}
