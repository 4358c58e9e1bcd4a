import type { Action } from '../../engine/core/input';
import { interactionAt } from '../../engine/simulation/interactions';
import { itemInReach } from '../../engine/simulation/items';
import { DEBUG_KEYS, PAUSE_BUTTONS } from '../../platform/input/bindings';
import type { KeyNames } from '../../platform/input/keyNames';
import type { Session } from '../../play/session';
import type { Hint } from '../legend';
import type { TouchButton, TouchControls } from '../touchControls';

const ON_FOOT: readonly TouchButton[] = [
  'TouchLeft',
  'TouchRight',
  'TouchDown',
  'TouchJump',
  'TouchHit',
  'TouchUse',
  'TouchPause',
];

/** The platformer's buttons, as the bar along the bottom tells them. A touch screen shows its own. */
export function hintsFor({ launch, game }: Session, keyNames: KeyNames): (Hint | false)[] {
  if (keyNames.device === 'touch') return [];
  const hint = (action: Action, meaning: string): Hint => [keyNames.ofAction(action), meaning];
  const [pause, debug] = [keyNames.among(PAUSE_BUTTONS), keyNames.among([DEBUG_KEYS.toggle])];
  if (launch?.watch)
    return [
      [pause, 'pause the autopilot, whose game is not saved'],
      [debug, 'show its routes'],
    ];

  const { isAdventure } = game.rules;
  const isPad = keyNames.device === 'pad';
  return [
    isPad ? hint('jump', 'jump') : [keyNames.ofDirections('jump', 'left', 'down', 'right'), 'move'],
    hint('attack', 'attack'),
    hint('use', isAdventure ? 'take' : 'pick/put'),
    ...(isAdventure ? [hint('dash', 'dash'), hint('useGear', 'use'), hint('nextGear', 'next')] : []),
    hint('reset', 'back'),
    hint('slow', 'slow'),
    !isAdventure && [debug, 'debug'],
    [pause, launch ? 'pause' : 'skip'],
  ];
}

export function showTouchButtons(
  controls: TouchControls,
  { game, launch, paused }: Session,
  isPlaying: boolean,
): void {
  const { player, interlude, outcome } = game.state;
  if (!isPlaying || paused || outcome) controls.show([]);
  else if (interlude || launch?.watch) controls.show(['TouchPause']);
  else {
    const hasUse = player.held ?? itemInReach(game) ?? interactionAt(game);
    controls.show(
      game.rules.isAdventure ? [...ON_FOOT, 'TouchDash'] : ON_FOOT,
      hasUse ? undefined : 'TouchUse',
    );
  }
}
