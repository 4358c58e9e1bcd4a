import { centreOf } from '../../engine/core/geometry';
import { LAIR_STAGE } from '../../generation/world/stages';
import type { Game } from '../../engine/simulation/newGame';
import { offerBoons } from '../interludes/boonChoice';

export function hasNextWorld({ rules, world }: Game): boolean {
  return rules.isAdventure && world.stage < LAIR_STAGE;
}

/** A world that is done leads to a boon and the next, or wins the game. */
export function finishWorld(game: Game): void {
  const at = centreOf(game.state.player.body);
  if (hasNextWorld(game)) {
    offerBoons(game, 'exit');
    game.events.push({ kind: 'worldDone', at });
  } else {
    game.state.outcome = 'won';
    game.events.push({ kind: 'win', at });
  }
}
