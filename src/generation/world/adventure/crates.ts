import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import type { Draft } from '../draft';
import type { LootKind } from '../furnishings';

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
