import { type Action, DIRECTION_ACTIONS } from '../../engine/core/input';
import type { Game } from '../../engine/definitions';
import { lockOf } from '../../engine/simulation/vault';
import type { VaultVisit } from '../../engine/state';
import { tileLook } from '../../objects/looks';
import { div, el } from '../../platform/display/elements';
import { onSwipe } from '../../platform/input/swipe';
import { type Hint, legend } from '../legend';
import type { Panel, PanelServices } from './panel';

export function vaultPanel(
  visit: VaultVisit,
  game: Game,
  { buttons, keyNames, looks }: PanelServices,
): Panel {
  const { world, navMap, state } = game;
  const { palette } = tileLook(looks, world, navMap.tile(state.player.tile));
  const lock = looks.lock.view(lockOf(game, visit), visit.attempt, palette);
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
      el('h2', {}, lock.title),
      div('dim', lock.help),
      lock.element,
      status,
      legend(() => [
        [keyNames.ofDirections('jump', 'left', 'down', 'right') || 'SWIPE', lock.verb],
        hint('attack', 'start again'),
        hint('use', 'leave'),
      ]),
    ),
  );
  onSwipe(element, (direction) => {
    buttons.perform(DIRECTION_ACTIONS[direction]);
    return true;
  });

  let shown: unknown;
  const update = (): void => {
    if (visit.attempt === shown) return;
    shown = visit.attempt;
    status.textContent = lock.show(shown);
  };
  return { element, update };
}
