import { isSamePlace, type Place } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { isFirm } from '../../../engine/routes/spots';
import { enemiesIn } from '../enemyPlacement';
import type { AdventureDraft } from '../recipes';
import { layAmbushes, placeGate } from './gatesAndAmbushes';
import { hangHighLines } from './highLines';
import { writeLessons } from './lessons';
import { hideSecret } from './secrets';

/** Adds what only the Adventure has to a world whose quests are planned. */
export function furnish(draft: AdventureDraft, stageNumber: number): void {
  const { machines, crossings, tiles, tour } = draft.landscape;
  Object.assign(draft.furnishings, { machines, crossings });
  if (draft.stage.teaches) placeRacks(draft);
  placeGate(draft);
  placeVault(draft);
  layAmbushes(draft);
  placeCrates(draft);
  placeBarrels(draft);
  hangHighLines(draft);
  for (const index of tour.filter((_, stop) => stop % 2 === 0)) hideSecret(draft, at(tiles, index));
  writeLessons(draft, stageNumber);
}

/** Ticks from the start within which a puzzle would stop the game before it has got going. */
const WARM_UP = seconds(6);

/** In a nook. */
function placeVault({ content, seed, landscape, sites, furnishings }: AdventureDraft): void {
  const random = stream(seed, 'vault');
  const { nooks, routes, starts, lookout } = landscape;
  const early = routes.from(starts, WARM_UP);
  const place = sites.takeNear(
    random.pick(
      nooks.filter((nook) => isSamePlace(nook, lookout) || routes.ticksAt(nook, early) === Infinity),
    ),
  );
  furnishings.vault = { place, lock: content.vault.lock.generate(random) };
}

/** Columns between the two racks, and from an enemy's home to a barrel. */
const RACK_GAP = 2;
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

/** The choice of two with which a game begins. Each has a property, and no two are alike in either part. */
function placeRacks({
  content,
  seed,
  namer,
  landscape: { tiles, routes, blocks },
  sites,
  furnishings,
}: AdventureDraft): void {
  const random = stream(seed, 'weapons');
  const bases = random.shuffled(content.weapons.all.filter(({ title }) => title));
  const properties = random.shuffled(content.properties.all);
  const { start } = at(tiles, 0);
  const nearestFirst = [...routes.from([start]).keys()].filter(
    (spot) => isFirm(blocks, spot) && !blocks.isSolid(spot.column, spot.row - 1),
  );
  let previous: Place = start;
  for (const index of range(2)) {
    const gap = index === 0 ? 1 : RACK_GAP;
    const { column, row } = nearestFirst.find((spot) => spot.column >= previous.column + gap) ?? previous;
    const [base, property] = [at(bases, index), at(properties, index)];
    const name = `${namer.next()}'s ${property.title} ${base.title ?? ''}`;
    previous = sites.reserve({ column, row });
    furnishings.racks.push({ place: previous, weapon: { base: base.kind, property: property.kind, name } });
  }
}

/** One in each tile, beside an enemy that can be knocked into it. */
function placeBarrels({
  content,
  seed,
  landscape: { tiles },
  sites,
  enemies,
  furnishings,
}: AdventureDraft): void {
  const random = stream(seed, 'barrels');
  for (const tile of tiles) {
    const homes = enemiesIn(tile, enemies).map(({ home }) => home);
    const built = sites
      .spotsIn(tile)
      .filter(({ column, row }) =>
        homes.some((home) => home.row === row && column - home.column === BARREL_GAP),
      );
    if (built.length > 0)
      furnishings.barrels.push({
        kind: content.fittings.barrel.kind,
        place: sites.take(random, tile, { built }),
      });
  }
}
