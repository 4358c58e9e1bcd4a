import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { tileHolding, type LootKind, type QuestPlan } from '../../../engine/world';
import { generateLock } from '../../../games/2048/rules/slidingLock';
import type { Draft } from '../draft';
import { enemiesIn, MOST_PER_TILE, planEnemy } from '../enemyPlacement';
import { layAmbushes, placeGate } from './gatesAndAmbushes';
import { writeLessons } from './lessons';
import { hideSecret } from './secrets';

/** Adds what only the Adventure has to a world whose quests are planned. */
export function furnish(draft: Draft, quests: readonly QuestPlan[], stageNumber: number): void {
  postThief(draft, quests);
  placeVault(draft);
  placeGate(draft, stageNumber % 2 === 0 ? 'lever' : 'plate');
  layAmbushes(draft);
  placeCrates(draft, stageNumber === 0);
  for (const tile of draft.landscape.tiles) hideSecret(draft, tile);
  writeLessons(draft, stageNumber);
}

/** In one of the later tiles of the way, in a nook if it has one. */
function placeVault({ seed, landscape: { tiles, tour, nooks }, sites, furnishings }: Draft): void {
  const random = stream(seed, 'vault');
  const place = sites.take(random, at(tiles, random.pick(tour.slice(1))), { built: nooks });
  furnishings.vault = { place, lock: generateLock(random) };
}

/** Makes sure that a green one lives near the end of a delivery. */
function postThief(draft: Draft, quests: readonly QuestPlan[]): void {
  const { landscape, enemies, sites, seed } = draft;
  for (const quest of quests) {
    if (quest.kind !== 'deliver') continue;
    const tile = tileHolding(landscape.tiles, quest.zone);
    const locals = enemiesIn(tile, enemies);
    if (locals.some(({ kind }) => kind === 'green') || locals.length >= MOST_PER_TILE) continue;
    enemies.push(
      planEnemy(draft, 'green', sites.take(stream(seed, 'thief'), tile, { built: sites.mainWay }), false),
    );
  }
}

/** How often a crate holds each kind of loot, and how much of it. */
const CONTENTS: readonly { kind: LootKind; count: number; odds: number }[] = [
  { kind: 'blaster', count: 6, odds: 3 },
  { kind: 'bomb', count: 2, odds: 3 },
  { kind: 'potion', count: 1, odds: 1 },
  { kind: 'heart', count: 2, odds: 4 },
];

const CRATES_PER_TILE = { min: 1, max: 2 };

/** The first crates of a game hold one of each kind of loot, so that every player meets them all. */
export function placeCrates(
  { seed, landscape, sites, furnishings: { crates } }: Draft,
  isFirstWorld: boolean,
): void {
  const random = stream(seed, 'crates');
  for (const index of landscape.tour) {
    const wanted = random.int(CRATES_PER_TILE.min, CRATES_PER_TILE.max);
    for (let crate = 0; crate < wanted; crate++) {
      const stretch = [crate / wanted, (crate + 1) / wanted] as const;
      const place = sites.take(random, at(landscape.tiles, index), { stretch, built: sites.mainWay });
      const { kind, count } =
        (isFirstWorld ? CONTENTS[crates.length] : undefined) ?? random.weighted(CONTENTS, ({ odds }) => odds);
      crates.push({ kind, count, place });
    }
  }
}
