import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import {
  boxOf,
  centreOf,
  contains,
  footOf,
  isSamePlace,
  overlaps,
  padded,
} from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { BLOCK } from '../../src/engine/core/units';
import { createBody } from '../../src/engine/physics/arcade';
import { Cell } from '../../src/engine/physics/blocks';
import { CREATURE_SIZE } from '../../src/engine/physics/movement';
import { createGame } from '../../src/engine/simulation/newGame';
import { tilesAround } from '../../src/engine/simulation/streaming';
import type { RoutedWorld } from '../../src/engine/world';
import { Camera } from '../../src/objects/camera';

/** Those that are drawn by hand. */
const ENEMY_KINDS = LOOKS.enemies.all
  .filter(({ kind, giant }) => !giant && !CONTENT.species.kinds.includes(kind))
  .map(({ kind }) => kind);

/** The player, a villager, the enemies, two zones, and a place left empty. */
const PLACES = ENEMY_KINDS.length + 5;

/**
 * A world, seen from somewhere along its way, with one of every creature set down at random in the open air.
 * The exit opens only when no other zone is left to visit, so a parade has either it or the square to visit.
 */
export function paradeOf({ world, leaps }: RoutedWorld, zone: 'visit' | 'exit') {
  const random = stream(world.seed, 'parade');
  const scout = createGame(CONTENT, { world, leaps }, 'adventure');
  for (const { column, row } of random.shuffled([...scout.navMap.reachable])) {
    const stand = { column, row: row - 1 };
    const tile = scout.navMap.tileAt(stand);
    const open = clearings(scout, tile);
    if (!open.some((place) => isSamePlace(place, stand)) || contains(world.finale.area, stand)) continue;
    const view = moveTo(scout, tile, stand);
    const places = [stand];
    for (const place of random.shuffled(open)) {
      const room = padded(boxOf(place), BLOCK);
      const isFree = places.every((other) => !overlaps(room, padded(boxOf(other), BLOCK, 0)));
      if (isFree && overlaps({ ...centreOf(room), width: 0, height: 0 }, padded(view, -room.width / 2)))
        places.push(place);
    }
    if (places.length < PLACES) continue;

    const [, empty, home, deliver, other, ...homes] = places;
    const enemies = ENEMY_KINDS.map((kind, index) => ({
      ...world.enemies[index],
      kind,
      elite: false,
      isSmall: false,
      home: homes[index],
    }));
    const quests = [
      { kind: 'deliver', items: [], zone: deliver },
      { kind: 'visit', zones: zone === 'visit' ? [other] : [] },
    ];
    const villagers = [{ ...world.villagers.at(-1), home }];
    const exit = zone === 'exit' ? other : world.exit;
    const game = createGame(
      CONTENT,
      {
        world: {
          ...world,
          enemies,
          villagers,
          quests,
          exit,
          finale: undefined,
          lessons: [],
          highLines: [],
          rooms: [],
          barrels: [],
        },
        leaps,
      },
      'adventure',
    );
    moveTo(game, tile, stand);
    const { state } = game;
    // A game that has not begun is not taken up again.
    state.tick = 1;
    // A greeting could cover a neighbour.
    state.villagers[0].hasTalked = true;
    const subjects = {
      player: state.player.body,
      villager: state.villagers[0].body,
      ...Object.fromEntries(state.enemies.map(({ kind, body }) => [kind, body])),
      deliver: boxOf(deliver),
      [zone]: boxOf(other),
    };
    return {
      game,
      view,
      subjects,
      empty: [empty, ...places.slice(PLACES)].map((place) => createBody(CREATURE_SIZE, footOf(place))),
    };
  }
  throw new Error(`No view of ${world.seed} has room for a parade`);
}

/** The cells with air on both sides and above, and no machine near. */
function clearings({ blocks }, tile) {
  return blocks
    .find(Cell.Air, tile)
    .filter((place) => !blocks.machines.some(({ track }) => overlaps(padded(track, 2 * BLOCK), boxOf(place))))
    .filter(({ column, row }) =>
      range(6).every((cell) => blocks.get(column - 1 + (cell % 3), row - (cell % 2)) === Cell.Air),
    );
}

/** Gives what the camera then sees. */
function moveTo(game, tile, place) {
  const { player } = game.state;
  Object.assign(player, { tile: tile.index, body: createBody(player.body.width, footOf(place)) });
  game.state.loadedTiles = tilesAround(tile);
  return new Camera(game).view(1);
}
