// The solvers see a board as ranks in one flat array. A line is `size` of them, `stride` apart from `start`.

/** Slides a line toward its start, into the same cells of `to`. Tells whether it changed. */
export function slideLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  size: number,
): boolean {
  const end = start + size * stride;
  let free = start;
  let partner = 0;
  let hasMoved = false;
  for (let cell = start; cell !== end; cell += stride) {
    const rank = from[cell] ?? 0;
    if (rank === 0) continue;
    if (rank === partner) {
      to[free - stride] = rank + 1;
      partner = 0;
      hasMoved = true;
    } else {
      to[free] = partner = rank;
      hasMoved ||= free !== cell;
      free += stride;
    }
  }
  for (; free !== end; free += stride) to[free] = 0;
  return hasMoved;
}
