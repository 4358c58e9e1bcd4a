import { centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import type { GearKind } from '../../generation/world/furnishings';
import { abilityOf } from './stats';
import { healPlayer } from './damage';
import type { Game } from './newGame';
import { throwBomb } from './projectiles';
import { fire } from '../../simulation/adventure/shots';

const POTION_POINTS = 6;
/** What a blaster's bolt adds to the player's strength. */
const BOLT_BONUS = 2;

/** Each says whether it was used up. */
const GEAR: Readonly<Record<GearKind, (game: Game) => boolean>> = {
  blaster(game) {
    const { player } = game.state;
    fire(game, 'bolt', centreOf(player.body), player.facing, abilityOf(player, 'strength') + BOLT_BONUS);
    return true;
  },
  bomb(game) {
    throwBomb(game);
    return true;
  },
  potion(game) {
    const isNeeded = game.state.player.wounds > 0;
    healPlayer(game, POTION_POINTS);
    return isNeeded;
  },
};

export function useBag(game: Game, { pressed }: Input): void {
  const { player } = game.state;
  const [inHand, ...rest] = player.bag;
  if (!inHand) return;
  if (pressed.has('nextGear')) {
    player.bag = [...rest, inHand];
    game.events.push({ kind: 'nextGear', at: centreOf(player.body) });
  } else if (pressed.has('useGear') && player.stun === 0 && GEAR[inHand.kind](game) && --inHand.count === 0) {
    player.bag = rest;
  }
}
