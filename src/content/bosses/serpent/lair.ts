import type { Area } from '../../../engine/core/geometry';
import { stream, type Random } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import { findRoutes } from '../../../engine/routes/routeSearch';
import {
  unfurnished,
  worldSeed,
  type Loot,
  type RoutedWorld,
  type Tile,
  type World,
} from '../../../engine/world';
import { Namer } from '../../../generation/world/names';
import { GROUND_ROW } from '../../../generation/world/surface';
import { city } from '../../biomes/city/city';
import { mountains } from '../../biomes/mountains/mountains';
import { nature } from '../../biomes/nature/nature';
import { potion } from '../../pickups/potion';
import { defeat } from '../../quests/defeat';

/** Little more than a screen, so that every warning is in view. */
const COLUMNS = { min: 36, max: 40 };
/** The serpent needs a sky. */
const BIOMES = [mountains, nature, city];
/** Rows from one storey of platforms to the next: one jump. */
const STOREY = 3;
const START_COLUMN = 9;

/** One tile with a level floor and two storeys of thin platforms. It has no exit: the serpent is the way out. */
export function generateLair(setting: Pick<World, 'seed' | 'stage' | 'playerName'>): RoutedWorld {
  const seed = worldSeed(setting);
  const random = stream(seed, 'lair');
  const columns = random.int(COLUMNS.min, COLUMNS.max);
  const blocks = new Blocks(columns, TILE_ROWS, []);
  blocks.fill({ column: 0, columns, row: GROUND_ROW, rows: TILE_ROWS - GROUND_ROW }, Cell.Solid);

  const potions: Loot[] = [];
  for (const isMirrored of [false, true]) {
    const across = (column: number, width: number): number =>
      isMirrored ? columns - column - width : column;
    const { low, high } = platforms(random);
    for (const it of [low, high]) blocks.fill({ ...it, column: across(it.column, it.columns) }, Cell.Thin);
    potions.push({
      kind: potion.kind,
      count: 1,
      place: { column: across(high.column + 1, 1), row: high.row - 1 },
    });
  }

  const start = { column: START_COLUMN, row: GROUND_ROW - 1 };
  const tile: Tile = { ...blocks.area, index: 0, biome: random.pick(BIOMES).kind, neighbours: [], start };
  const name = new Namer(stream(seed, 'names'), [setting.playerName]).next();
  const world: World = {
    ...unfurnished(),
    ...setting,
    rows: blocks.toRows(),
    tiles: [tile],
    enemies: [],
    items: [],
    crates: random.shuffled(potions).slice(0, random.int(1, 2)),
    quests: [{ kind: defeat.kind, enemies: [name] }],
    boss: { kind: 'serpent', name },
  };
  return { world, leaps: findRoutes(blocks).leaps };
}

/** Those of the left half. The high one lies further in, a short jump from the low one. */
function platforms(random: Random): { low: Area; high: Area } {
  const low = { column: random.int(4, 6), columns: random.int(3, 5), row: GROUND_ROW - STOREY, rows: 1 };
  const column = low.column + low.columns + random.int(0, 1);
  return { low, high: { column, columns: random.int(3, 4), row: low.row - STOREY, rows: 1 } };
}
