/** 4,096 entries of 16 bytes. More are found more often, but are slower to reach than to work out again. */
const INDEX_BITS = 12;
const ENTRY = 4;
/** The low bits of an entry's stamp hold its depth, and the rest the search that wrote it. */
const DEPTHS = 32;
const LAST_STAMP = 1 << 29;

export const MISS = -1;

/** What a search has found for 4×4 boards, each given as two 32-bit halves. A newer entry evicts an older. */
export class TranspositionTable {
  private readonly entries = new Int32Array(ENTRY << INDEX_BITS);
  private stamp = 0;

  /** Forgets everything, so that advice never depends on what was asked before. */
  clear(): void {
    this.stamp += DEPTHS;
    if (this.stamp < LAST_STAMP) return;
    this.entries.fill(0);
    this.stamp = DEPTHS;
  }

  get(top: number, bottom: number, depth: number): number {
    const { entries } = this;
    const slot = slotOf(top, bottom);
    const isKnown =
      entries[slot] === top && entries[slot + 1] === bottom && (entries[slot + 2] ?? 0) >= this.stamp + depth;
    return isKnown ? (entries[slot + 3] ?? MISS) : MISS;
  }

  set(top: number, bottom: number, depth: number, clutter: number): void {
    const { entries } = this;
    const slot = slotOf(top, bottom);
    entries[slot] = top;
    entries[slot + 1] = bottom;
    entries[slot + 2] = this.stamp + depth;
    entries[slot + 3] = clutter;
  }
}

function slotOf(top: number, bottom: number): number {
  const mixed = Math.imul(top, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - INDEX_BITS)) * ENTRY;
}
