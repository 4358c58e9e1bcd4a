import { DIRECTION_ACTIONS, type Action } from '../../engine/core/input';
import type { Game } from '../../engine/definitions';
import type { VaultVisit } from '../../engine/state';
import { tileLook } from '../../objects/looks';
import { div, el } from '../../platform/display/elements';
import { onSwipe } from '../../platform/input/swipe';
import { legend, type Hint } from '../legend';
import type { Panel, PanelServices } from './panel';

export function vaultPanel(
  visit: VaultVisit,
  { world, navMap, state }: Game,
  { buttons, keyNames, looks }: PanelServices,
): Panel {
  const { palette } = tileLook(looks, world, navMap.tile(state.player.tile));
  const lock = looks.lock.view(world.vault?.lock, visit.attempt, palette);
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
  onSwipe(element, (direction) => buttons.perform(DIRECTION_ACTIONS[direction]));

  let shown: unknown;
  const update = (): void => {
    if (visit.attempt === shown) return;
    shown = visit.attempt;
    status.textContent = lock.show(shown);
  };
  return { element, update };
}
