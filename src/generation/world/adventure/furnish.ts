import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { generateVault } from '../../../games/2048/rules/slidingLock';
import type { Draft } from '../draft';
import { enemiesIn, MOST_PER_TILE, planEnemy } from '../enemyPlacement';
import { tileHolding, type QuestPlan } from '../../../engine/world';
import { placeCrates } from './crates';
import { writeLessons } from './lessons';
import { hideSecret } from './secrets';
import { layAmbushes, placeGate } from './gatesAndAmbushes';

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
  furnishings.vault = { place, lock: generateVault(random) };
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
