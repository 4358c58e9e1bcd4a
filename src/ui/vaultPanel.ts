import { lookOf } from '../generation/art/look';
import { worldSeed } from '../generation/world/stages';
import type { KeyNames } from '../input/keyNames';
import type { Game } from '../simulation/game';
import type { Cracking } from '../simulation/interludes/vault';
import { div, el, keyHint } from './elements';
import type { Panel } from './interludes';
import { BoardView } from './puzzle/boardView';
import { counted } from './wording';

const BOARD_SIDE = 380;

export function vaultPanel(cracking: Cracking, { world, atlas, state }: Game, keyNames: KeyNames): Panel {
  const { palette } = lookOf(worldSeed(world), atlas.tile(state.player.tile));
  const board = new BoardView(palette, cracking.attempt.board, BOARD_SIDE);
  const status = el('p', { role: 'status' });
  const slideKeys = (['jump', 'left', 'down', 'right'] as const)
    .map((action) => keyNames.ofAction(action))
    .join('');
  const element = div(
    'veil',
    el(
      'section',
      { className: 'panel vault' },
      el('h2', {}, `Make ${world.vault?.lock.target ?? ''}`),
      div('dim', 'Equal numbers merge. Inside: a life and a boon.'),
      board.element,
      status,
      div(
        'hints',
        keyHint(slideKeys, 'slide'),
        keyHint(keyNames.ofAction('attack'), 'start again'),
        keyHint(keyNames.ofAction('use'), 'leave'),
      ),
    ),
  );

  let shown: Cracking['attempt'] | undefined;
  const update = (): void => {
    const { attempt, lastMove } = cracking;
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
