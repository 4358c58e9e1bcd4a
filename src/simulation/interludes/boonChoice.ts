import { BOON_KINDS, type BoonKind } from '../../engine/core/boons';
import { centreOf } from '../../engine/core/geometry';
import type { Input } from '../../engine/core/input';
import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { worldSeed } from '../../generation/world/stages';
import { hasBoon } from '../../engine/simulation/stats';
import type { Game } from '../../engine/simulation/newGame';
import { choose, resumePlay } from './choosing';

export interface BoonChoice {
  kind: 'boons';
  ticks: number;
  offer: BoonKind[];
  selected: number;
  source: 'exit' | 'vault' | 'villager';
}

const OFFERED = 3;

/** The offer follows from the seed, so everyone who plays a Daily has the same luck. */
export function offerBoons({ state, world }: Game, source: BoonChoice['source']): void {
  const shuffled = stream(worldSeed(world), 'boons', source).shuffled(BOON_KINDS);
  const offer = shuffled.filter((boon) => !hasBoon(state.player, boon)).slice(0, OFFERED);
  state.interlude = { kind: 'boons', ticks: 0, offer, selected: 1, source };
}

export function updateBoonChoice(game: Game, choice: BoonChoice, input: Input): void {
  if (!choose(game, choice, choice.offer.length, input)) return;
  const { state } = game;
  state.player.boons.push(at(choice.offer, choice.selected));
  resumePlay(game);
  state.awaitsWorld = choice.source === 'exit';
  game.events.push({ kind: 'boon', at: centreOf(state.player.body) });
}
