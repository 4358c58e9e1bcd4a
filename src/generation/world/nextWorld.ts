// Takes a game from its first world to each next one.
import { at } from '../../engine/core/lists';
import type { Game } from '../../engine/definitions';
import type { WorldMode } from '../../engine/rules';
import { createGame, enterWorld, type RunOptions } from '../../engine/simulation/newGame';
import type { RoutedWorld } from '../../engine/world';
import { generateCamp } from './adventure/camp';
import { generateWorld, playerNameOf } from './generate';
import type { WorldContent } from './recipes';

/** A game from its very beginning. An Adventure begins in a camp, and so at once. */
export function startGame(
  content: WorldContent,
  seed: string,
  mode: WorldMode,
  options: RunOptions = {},
): Game<WorldContent> {
  if (mode === 'classic') return createGame(content, generateWorld(content, seed, mode), mode);
  const { weapon } = content.heroes.get(options.hero ?? at(content.heroes.kinds, 0));
  const arrival = {
    seed,
    mode,
    playerName: playerNameOf(seed),
    after: null,
    weapon,
    boons: [],
    guests: [],
    route: [],
  };
  return createGame(content, generateCamp(content, arrival), mode, options);
}

/** What has to be generated for a world of a run. */
export interface WorldOrder {
  seed: string;
  mode: WorldMode;
  stage: number;
  door: number;
}

export function firstWorldOrder(seed: string, mode: WorldMode): WorldOrder {
  return { seed, mode, stage: 0, door: 0 };
}

/** The world behind a door of the camp that a game is in. By default, that which was taken. */
export function worldBehind(
  { world, mode, state }: Game,
  door = state.run.route.at(-1)?.index ?? 0,
): WorldOrder | undefined {
  return (
    world.camp && {
      seed: world.seed,
      mode: mode === 'endless' ? mode : 'adventure',
      stage: world.camp.leadsTo,
      door,
    }
  );
}

/** Those behind all of a camp's doors, in their order. */
export function worldsAhead(game: Game): WorldOrder[] {
  return game.world.offers.flatMap(
    ({ ware }) => (ware.sort === 'door' ? worldBehind(game, ware.door.index) : undefined) ?? [],
  );
}

/** The camp that follows the world that a game is in. */
export function campAfter({ content, mode, world, state: { player, run } }: Game<WorldContent>): RoutedWorld {
  const { seed, stage, playerName } = world;
  const { weapon, boons } = player;
  return generateCamp(content, {
    seed,
    mode,
    playerName,
    after: stage,
    weapon,
    boons,
    guests: run.guests,
    route: run.route,
  });
}

/** Makes whatever comes next on the spot, if the game asks for it. The page has its Worker make the worlds. */
export function supplyWorld(
  game: Game<WorldContent>,
  make = (order: WorldOrder): RoutedWorld => generateWorld(game.content, order.seed, order.mode, order),
): void {
  if (!game.state.awaitsWorld) return;
  const order = worldBehind(game);
  enterWorld(game, order ? make(order) : campAfter(game));
}
