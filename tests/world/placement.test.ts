import { expect, test } from 'vitest';
import { isClearOf } from '../../src/generation/world/placement';

test.each([1, 6, 8, 40])(
  'a spot is clear by %i blocks of what lies that far off, and no nearer',
  (blocks) => {
    const isClearAt = (column) => isClearOf({ column: 0, row: 0 }, [{ column, row: 0 }], blocks);
    expect([isClearAt(blocks - 1), isClearAt(blocks)]).toEqual([false, true]);
  },
);
