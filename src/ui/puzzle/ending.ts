import type { Services } from '../../play/services';
import { highest } from '../../games/2048/rules/board';
import { outcomeOf, type Round } from '../../games/2048/rules/round';
import { div, el } from '../../platform/display/elements';
import { figureList } from '../figureList';
import { runMenu } from '../menuList';
import { MENU_KEY, QUIT_KEY, UNDO_KEY } from '../../games/2048/panels/commands';

export interface EndingActions {
  playOn: () => void;
  restart: () => void;
  /** Null while a solver plays. */
  undo: (() => void) | null;
  menu: () => void;
  quit: () => void;
}

/** The screen on which a round is won or lost. `best` is null if a solver played it. */
export function endingPanel(
  round: Round,
  best: number | null,
  { playOn, restart, undo, menu, quit }: EndingActions,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const isWon = outcomeOf(round) === 'won';
  const heading = isWon ? `${best === null ? 'The solver' : 'You'} won!` : 'No move left';
  const figures = figureList({ Score: round.score, Highest: highest(round.board), Moves: round.moves });
  const choices = [
    ...(isWon ? [{ label: 'Play on', choose: playOn }] : []),
    { label: 'Restart', choose: restart },
    ...(undo && !isWon ? [{ label: 'Undo', choose: undo }] : []),
    { label: 'Menu', choose: menu },
    { label: 'Quit', choose: quit },
  ];
  const shortcuts = { [MENU_KEY]: menu, back: menu, [QUIT_KEY]: quit, ...(undo && { [UNDO_KEY]: undo }) };
  const panel = el(
    'section',
    { className: 'panel stats', role: 'dialog', ariaLabel: heading },
    el('h2', {}, heading),
    round.score === best && div('medal gold', 'Best score'),
    figures,
    runMenu(choices, shortcuts, services, signal),
  );
  return div('veil puzzle-ending', panel);
}
