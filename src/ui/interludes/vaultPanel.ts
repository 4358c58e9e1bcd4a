import type { Action } from '../../engine/core/input';
import type { Game } from '../../engine/simulation/newGame';
import { SLIDES, type VaultVisit } from '../../engine/simulation/vault';
import { BoardView } from '../../games/2048/view/boardView';
import { lookOf } from '../../generation/art/look';
import { worldSeed } from '../../generation/world/stages';
import { div, el } from '../../platform/display/elements';
import { onSwipe } from '../../platform/input/swipe';
import { legend, type Hint } from '../legend';
import { counted } from '../wording';
import type { PanelServices, Panel } from './panel';

const BOARD_SIDE = 380;

export function vaultPanel(
  visit: VaultVisit,
  { world, navMap, state }: Game,
  { buttons, keyNames }: PanelServices,
): Panel {
  const { palette } = lookOf(worldSeed(world), navMap.tile(state.player.tile));
  const board = new BoardView(palette, visit.attempt.board, BOARD_SIDE);
  const status = el('p', { role: 'status' });
  const hint = (action: Action, meaning: string): Hint => [
    keyNames.device === 'touch' ? '' : keyNames.ofAction(action),
    meaning,
    () => buttons.perform(action),
  ];
  const element = div(
    'veil',
    el(
      'section',
      { className: 'panel vault' },
      el('h2', {}, `Make ${world.vault?.lock.target ?? ''}`),
      div('dim', 'Equal numbers merge. Inside: a life and a boon.'),
      board.element,
      status,
      legend(() => [
        [keyNames.ofDirections('jump', 'left', 'down', 'right') || 'SWIPE', 'slide'],
        hint('attack', 'start again'),
        hint('use', 'leave'),
      ]),
    ),
  );
  onSwipe(element, (direction) => buttons.perform(SLIDES[direction]));

  let shown: VaultVisit['attempt'] | undefined;
  const update = (): void => {
    const { attempt, lastMove } = visit;
    if (attempt === shown) return;
    shown = attempt;
    if (lastMove) board.play(lastMove);
    else board.show(attempt.board);
    const statuses = {
      playing: `${counted(attempt.movesLeft, 'move')} left`,
      failed: 'Out of moves. Tries are free.',
      open: 'It opens!',
    };
    status.textContent = statuses[attempt.status];
  };
  return { element, update };
}
