import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/content/saves';
import { withResults } from '../../src/platform/storage/records';
import { planImport } from '../../src/platform/storage/transfer';

const win = (ticks) => ({ seed: '2031-03-05', ticks, medal: 'gold', handicap: 0, generator: 1 });
const after = (save, change) => ({ ...save, ...change(save) });

test.each(['adventure', 'daily'])('a faster %s win with an assist leaves the one without', (mode) => {
  const honest = after(SAVE_FORMAT.fresh, (save) => withWin(save, mode, win(900)));
  const both = after(honest, (save) => withWin(save, mode, win(500), true));
  const timeIn = ({ bests, dailies }) => (bests.adventure ?? dailies['2031-03-05']).ticks;
  expect([timeIn(both), timeIn(both.assisted), both.wins]).toEqual([900, 500, 2]);
});

test('an import keeps the best of both, with assists and without', () => {
  const withLength = (save, bestLength, isAssisted) =>
    after(save, (it) => withResults(it, { arena: { bestLength } }, isAssisted));
  const own = withLength(withLength(SAVE_FORMAT.fresh, 10, false), 80, true);
  const file = withLength(withLength(SAVE_FORMAT.fresh, 30, false), 40, true);
  expect(planImport(SAVE_FORMAT, own, file).save).toMatchObject({
    arena: { bestLength: 30 },
    assisted: { arena: { bestLength: 80 } },
  });
});
