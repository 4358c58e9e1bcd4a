import type { Action } from '../../engine/core/input';
import type { Game } from '../../engine/definitions';
import { interactionAt } from '../../engine/simulation/interactions';
import { itemInReach } from '../../engine/simulation/items';
import { DEBUG_KEYS, PAUSE_BUTTONS } from '../../platform/input/bindings';
import type { KeyNames } from '../../platform/input/keyNames';
import type { Services } from '../../play/services';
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

/** The keys along the bottom. Classic has all of them there, and a touch screen shows its own. */
export function hintsFor({ launch, game }: Session, { keyNames, buttons }: Services): (Hint | false)[] {
  if (keyNames.device === 'touch') return [];
  const pause = keyNames.among(PAUSE_BUTTONS);
  // The Intro writes its keys in the world.
  if (!launch) return [[pause, 'skip']];
  if (launch.watch)
    return [
      [pause, 'pause the autopilot, whose game is not saved'],
      [keyNames.among([DEBUG_KEYS.toggle]), 'freeze it and show its routes'],
    ];
  if (!game.rules.isAdventure) return allKeys(game, keyNames);

  // Each is shown from where it is first needed, until it has been used.
  const { known } = buttons;
  const isUnderWay = !game.world.camp && known.has('jump');
  const cue = (action: Action, meaning: string): Hint | false =>
    !known.has(action) && [keyNames.ofAction(action), meaning];
  return [
    !known.has('left') && !known.has('right') && [keyNames.ofDirections('left', 'right'), 'run'],
    cue('jump', 'jump'),
    isUnderWay && cue('attack', 'strike'),
    isUnderWay && known.has('attack') && cue('dash', 'dash'),
  ];
}

export function allKeys({ rules: { isAdventure } }: Game, keyNames: KeyNames): (Hint | false)[] {
  if (keyNames.device === 'touch') return [];
  const hint = (action: Action, meaning: string): Hint => [keyNames.ofAction(action), meaning];
  const isPad = keyNames.device === 'pad';
  const moves: (Hint | false)[] = [
    !isPad && [keyNames.ofDirections('left', 'right'), 'run'],
    hint('jump', 'jump'),
    !isPad && hint('down', 'drop'),
  ];
  if (isAdventure)
    return [
      ...moves,
      hint('attack', 'strike'),
      hint('dash', 'dash'),
      hint('use', 'take, talk'),
      hint('useGear', 'use from the bag'),
      hint('nextGear', 'next in the bag'),
      hint('reset', 'hold to go back'),
      hint('slow', 'slow'),
    ];
  return [
    ...moves,
    hint('attack', 'attack'),
    hint('use', 'pick/put'),
    hint('reset', 'back'),
    hint('slow', 'slow'),
    [keyNames.among([DEBUG_KEYS.toggle]), 'debug'],
    [keyNames.among(PAUSE_BUTTONS), 'pause'],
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
