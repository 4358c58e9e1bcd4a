import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import type { QuestPlan } from '../../../engine/world';
import type { AdventureDraft } from '../recipes';
import { layAmbushes, placeGate } from './gatesAndAmbushes';
import { writeLessons } from './lessons';
import { hideSecret } from './secrets';

/** Adds what only the Adventure has to a world whose quests are planned. */
export function furnish(draft: AdventureDraft, quests: readonly QuestPlan[], stageNumber: number): void {
  for (const plan of quests) draft.content.quests.get(plan.kind).furnish?.(draft, plan);
  placeVault(draft);
  placeGate(draft);
  layAmbushes(draft);
  placeCrates(draft);
  for (const tile of draft.landscape.tiles) hideSecret(draft, tile);
  writeLessons(draft, stageNumber);
}

/** In one of the later tiles of the way, in a nook if it has one. */
function placeVault({
  content,
  seed,
  landscape: { tiles, tour, nooks },
  sites,
  furnishings,
}: AdventureDraft): void {
  const random = stream(seed, 'vault');
  const place = sites.take(random, at(tiles, random.pick(tour.slice(1))), { built: nooks });
  furnishings.vault = { place, lock: content.vault.lock.generate(random) };
}

const CRATES_PER_TILE = { min: 1, max: 2 };

/** The first crates of a game hold one of each kind of loot, so that every player meets them all. */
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
    const wanted = random.int(CRATES_PER_TILE.min, CRATES_PER_TILE.max);
    for (let crate = 0; crate < wanted; crate++) {
      const stretch = [crate / wanted, (crate + 1) / wanted] as const;
      const place = sites.take(random, at(landscape.tiles, index), { stretch, built: sites.mainWay });
      const { kind, count } =
        (stage.teaches ? loot.crates[crates.length] : undefined) ??
        random.weighted(loot.crates, ({ odds }) => odds);
      crates.push({ kind, count, place });
    }
  }
}
