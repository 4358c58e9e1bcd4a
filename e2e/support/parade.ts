import { CONTENT } from '../../src/content/content';
import { boxOf, centreOf, footOf, overlaps, padded } from '../../src/engine/core/geometry';
import { keysOf, range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { BLOCK } from '../../src/engine/core/units';
import { createBody } from '../../src/engine/physics/arcade';
import { Cell } from '../../src/engine/physics/blocks';
import { CREATURE_SIZE } from '../../src/engine/physics/movement';
import { createGame } from '../../src/engine/simulation/newGame';
import { tilesAround } from '../../src/engine/simulation/streaming';
import { Camera } from '../../src/objects/camera';
import { overshoot } from '../../src/objects/zoom';
import { CREATURE_COLOURS } from '../../tests/support/looks';
import { sharedWorld } from '../../tests/support/sharedWorlds';

const ENEMY_KINDS = keysOf(CREATURE_COLOURS).filter((kind) => kind !== 'player' && kind !== 'villager');

/** The player, a villager, the enemies, two zones, and a place left empty. */
const PLACES = ENEMY_KINDS.length + 5;

/**
 * A seed's own world, seen from somewhere in a biome, with one of every creature set down at random in the open air.
 * The exit opens only when no other zone is left to visit, so a parade has either it or the square to visit.
 */
export function paradeOf(seed: string, biome: string, zone: 'visit' | 'exit') {
  const { world, leaps } = sharedWorld(seed, 'adventure');
  const random = stream(seed, 'parade');
  const tile = random.pick(world.tiles.filter((it) => it.biome === biome));
  const scout = createGame(CONTENT, { world, leaps }, 'adventure');
  for (const stand of random.shuffled(clearings(scout, tile))) {
    const view = moveTo(scout, tile, stand);
    const places = [stand];
    for (const place of random.shuffled(clearings(scout, tile))) {
      const room = padded(boxOf(place), BLOCK);
      const isFree = places.every((other) => !overlaps(room, padded(boxOf(other), BLOCK, 0)));
      if (isFree && overlaps({ ...centreOf(room), width: 0, height: 0 }, padded(view, -room.width / 2)))
        places.push(place);
    }
    if (places.length < PLACES || overshoot(view, tile) !== 0) continue;

    const [, empty, home, deliver, other, ...homes] = places;
    const enemies = ENEMY_KINDS.map((kind, index) => ({
      ...world.enemies[index],
      kind,
      elite: false,
      home: homes[index],
    }));
    const quests = [
      { kind: 'deliver', items: [], zone: deliver },
      { kind: 'visit', zones: zone === 'visit' ? [other] : [] },
    ];
    const villagers = [{ ...world.villagers[0], home }];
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
          lessons: [],
          highLines: [],
          racks: [],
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
  throw new Error(`No view of ${biome} in ${seed} has room for a parade`);
}

/** The cells with air on both sides and above. */
function clearings({ blocks }, tile) {
  return blocks
    .find(Cell.Air, { ...tile, row: tile.row + 2, rows: tile.rows - 2 })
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
