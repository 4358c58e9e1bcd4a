import { boxOf, centreOf, overlaps } from '../core/geometry';
import type { Input } from '../core/input';
import type { GearKind, Loot } from '../world';
import { healPlayer } from './damage';
import type { Game } from './newGame';
import { fire, throwBomb } from './projectiles';
import { abilityOf } from './stats';

/** Takes whatever the player walks into. A heart waits until it is needed. */
export function collectLoot(game: Game): void {
  const { state } = game;
  const { player } = state;
  for (const loot of state.loot) {
    if (
      player.dead ||
      !overlaps(player.body, boxOf(loot.place)) ||
      (loot.kind === 'heart' && player.wounds === 0)
    )
      continue;
    state.loot = state.loot.filter((other) => other !== loot);
    award(game, loot);
  }
}

/** The bag has a slot for each kind of gear, so it is never full. */
export function award(game: Game, { kind, count }: Omit<Loot, 'place'>): void {
  const { player, run } = game.state;
  if (kind === 'heart') {
    healPlayer(game, count);
    return;
  }
  game.events.push({ kind: 'loot', loot: kind, count, at: centreOf(player.body) });
  if (kind === 'life') {
    if (run.lives !== null) run.lives += count;
    return;
  }
  const slot = player.bag.find((it) => it.kind === kind);
  if (slot) slot.count += count;
  else player.bag.push({ kind, count });
}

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
