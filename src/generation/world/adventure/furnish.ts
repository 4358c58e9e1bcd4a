import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { enemiesIn } from '../enemyPlacement';
import type { AdventureDraft, RoomRecipe } from '../recipes';
import { layAmbushes, placeGate } from './gatesAndAmbushes';
import { hangHighLines } from './highLines';
import { writeLessons } from './lessons';
import { hideSecret } from './secrets';
import { planRooms } from './sideRooms';

/** Adds what only the Adventure has to a world whose quests are planned. */
export function furnish(draft: AdventureDraft, rooms: readonly RoomRecipe[]): void {
  const { machines, crossings, tiles, tour } = draft.landscape;
  Object.assign(draft.furnishings, { machines, crossings });
  placeGate(draft);
  layAmbushes(draft);
  placeCrates(draft);
  placeBarrels(draft);
  hangHighLines(draft);
  planRooms(draft, rooms);
  for (const index of tour.filter((_, stop) => stop % 2 === 0)) hideSecret(draft, at(tiles, index));
  writeLessons(draft, draft.setting.stage);
}

/** Columns from an enemy's home to a barrel. */
const BARREL_GAP = 3;

/** One in each tile of the way. A game's first hold one of each kind of loot, so that every player meets them all. */
function placeCrates({
  content: { loot },
  seed,
  stage,
  landscape,
  sites,
  furnishings: { crates },
}: AdventureDraft): void {
  const random = stream(seed, 'crates');
  for (const index of landscape.tour) {
    const place = sites.take(random, at(landscape.tiles, index), { built: sites.mainWay });
    const { kind, count } =
      (stage.teaches ? loot.crates[crates.length] : undefined) ??
      random.weighted(loot.crates, ({ odds }) => odds);
    crates.push({ kind, count, place });
  }
}

/** Each is beside an enemy that can be knocked into it. */
function placeBarrels({
  content,
  seed,
  stage,
  landscape: { tiles },
  sites,
  enemies,
  furnishings,
}: AdventureDraft): void {
  const random = stream(seed, 'barrels');
  for (const tile of tiles) {
    const homes = enemiesIn(tile, enemies).map(({ home }) => home);
    const beside = sites
      .freeSpotsIn(tile)
      .filter(({ column, row }) =>
        homes.some((home) => home.row === row && column - home.column === BARREL_GAP),
      );
    for (const spot of random.shuffled(beside).slice(0, stage.barrels ?? 1))
      furnishings.barrels.push({ kind: content.fittings.barrel.kind, place: sites.reserve(spot) });
  }
}
