import { generateWorld } from '../../generation/world/generate';
import { enterWorld, type Game } from '../../engine/simulation/newGame';

/** Makes the next world on the spot, if the game asks for it. The page has its Worker do that instead. */
export function supplyWorld(game: Game): void {
  const { seed, stage } = game.world;
  if (game.state.awaitsWorld) enterWorld(game, generateWorld(seed, 'adventure', { stage: stage + 1 }));
}
