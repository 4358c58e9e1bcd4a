// The heuristic, or how bad a board is: the sum of the clutter of its rows and columns, each seen as a skyline.

export interface Weights {
  /** For each number: merging leaves fewer. */
  bulk: number;
  /** For the water that the skyline would hold: small numbers shut in between large ones. */
  hollows: number;
  /** For the peak's height over the higher end: large numbers belong against a wall. */
  inland: number;
  /** For every step up or down: neighbours should be close to merging. */
  steps: number;
  /** For each two neighbours that differ, whatever their size. */
  odd: number;
}

/** Tuned by self-play on 4×4. */
export const RIM: Weights = { bulk: 32, hollows: 59, inland: 80, steps: 1.7, odd: 350 };
export const INNER: Weights = { bulk: 32, hollows: 30, inland: 145, steps: 2.9, odd: 345 };

/** A board with no move left counts as this many times its clutter. */
export const LOSS_FACTOR = 4.4;

/** The most that an 8×8 board can hold. */
const HIGHEST_RANK = 65;

const HEIGHT = growing(1.26, 2.57);
const BULK = growing(1.05, 2.05);

/** A value for each rank, 1 for a 2, that grows steeply at first and then by about `ratio` a rank. */
function growing(ratio: number, early: number): Float64Array {
  const values = new Float64Array(HIGHEST_RANK + 1).fill(1, 1);
  for (let rank = 2; rank <= HIGHEST_RANK; rank++)
    values[rank] = (values[rank - 1] ?? 0) * (ratio + early / rank);
  return values;
}

export function clutterOfLine(
  ranks: Uint8Array,
  start: number,
  stride: number,
  size: number,
  weights: Weights,
): number {
  const last = start + (size - 1) * stride;
  let [bulk, steps, odd, previous] = [0, 0, 0, 0];
  for (let cell = start; cell <= last; cell += stride) {
    const rank = ranks[cell] ?? 0;
    if (rank === 0) continue;
    bulk += BULK[rank] ?? 0;
    if (rank !== previous) odd++;
    if (previous !== 0) steps += Math.abs((HEIGHT[rank] ?? 0) - (HEIGHT[previous] ?? 0));
    previous = rank;
  }

  // Walking in from the lower side, the water stands as high as that side's highest number so far.
  let [near, far] = [start, last];
  let [nearWall, farWall] = [heightAt(ranks, near), heightAt(ranks, far)];
  const higherEnd = Math.max(nearWall, farWall);
  let hollows = 0;
  while (far - near > stride) {
    if (nearWall < farWall) {
      const height = heightAt(ranks, (near += stride));
      nearWall = Math.max(nearWall, height);
      hollows += nearWall - height;
    } else {
      const height = heightAt(ranks, (far -= stride));
      farWall = Math.max(farWall, height);
      hollows += farWall - height;
    }
  }
  const inland = Math.max(nearWall, farWall) - higherEnd;

  return (
    weights.bulk * bulk +
    weights.hollows * hollows +
    weights.inland * inland +
    weights.steps * steps +
    weights.odd * odd
  );
}

function heightAt(ranks: Uint8Array, cell: number): number {
  return HEIGHT[ranks[cell] ?? 0] ?? 0;
}
