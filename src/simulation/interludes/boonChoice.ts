import { BOON_KINDS, type BoonKind } from '../../core/boons';
import { centreOf } from '../../core/geometry';
import type { Input } from '../../core/input';
import { at } from '../../core/lists';
import { stream } from '../../core/random';
import { worldSeed } from '../../generation/world/stages';
import { hasBoon } from '../abilities';
import type { Game } from '../game';
import { choose } from './choosing';

export interface BoonChoice {
  kind: 'boons';
  ticks: number;
  offer: BoonKind[];
  selected: number;
  then: 'nextWorld' | 'playOn';
}

const OFFERED = 3;

/** The offer follows from the seed, so everyone who plays a Daily has the same luck. */
export function offerBoons({ state, world }: Game, then: BoonChoice['then']): void {
  const shuffled = stream(worldSeed(world), 'boons', then).shuffled(BOON_KINDS);
  const offer = shuffled.filter((boon) => !hasBoon(state.player, boon)).slice(0, OFFERED);
  state.interlude = { kind: 'boons', ticks: 0, offer, selected: 1, then };
}

export function updateBoonChoice(game: Game, choice: BoonChoice, input: Input): void {
  if (!choose(game, choice, choice.offer.length, input)) return;
  const { state } = game;
  state.player.boons.push(at(choice.offer, choice.selected));
  state.interlude = null;
  state.awaitsWorld = choice.then === 'nextWorld';
  game.events.push({ kind: 'boon', at: centreOf(state.player.body) });
}
