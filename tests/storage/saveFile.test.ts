import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/content/saves';
import { SAVE_VERSION } from '../../src/platform/storage/save';
import { SAVE_KEY, SaveFile, SET_ASIDE_KEY } from '../../src/platform/storage/saveFile';

function tabOn(items, { room = Infinity } = {}) {
  const troubles = [];
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (text.length > room) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
  return {
    file: new SaveFile(
      SAVE_FORMAT,
      () => storage,
      (trouble) => troubles.push(trouble),
    ),
    troubles,
  };
}

const win = (ticks, medal, seed = 'a') => ({ seed, ticks, medal, handicap: 0, generator: 1 });

test('two tabs lose neither their records nor the keys of other games', () => {
  const items = new Map([['other-game', 'theirs']]);
  const [first, second] = [tabOn(items).file, tabOn(items).file];
  second.read();
  first.update((save) => withWin(save, 'classic', win(900, 'gold')));
  second.update((save) => withWin(save, 'daily', win(5000, null, '2026-12-25')));
  expect(first.read()).toMatchObject({
    bests: { classic: { ticks: 900 } },
    dailies: { '2026-12-25': { ticks: 5000 } },
    wins: 1,
  });
  expect([...items.keys()]).toEqual(['other-game', SAVE_KEY]);
});

test('a record keeps the best time and the best medal, even from different games', () => {
  const { file } = tabOn(new Map());
  for (const result of [win(900, 'gold', 'long'), win(600, 'silver', 'short'), win(700, null, 'other')]) {
    file.update((save) => withWin(save, 'adventure', result));
  }
  expect(file.read()).toMatchObject({
    bests: { adventure: { seed: 'short', ticks: 600, medal: 'gold' } },
    wins: 3,
  });
});

test.each([
  ['{"game":"randio","vers', /not valid JSON/],
  [JSON.stringify({ ...SAVE_FORMAT.fresh, version: SAVE_VERSION + 1 }), /newer version/],
  [JSON.stringify({ ...SAVE_FORMAT.fresh, wins: -1 }), /"wins" is missing or wrong/],
])('unreadable data is reported and never overwritten: %s', (text, cause) => {
  const items = new Map([[SAVE_KEY, text]]);
  const { file, troubles } = tabOn(items);
  file.update(() => ({ wins: 2 }));
  expect([items.get(SAVE_KEY), file.read().wins, troubles]).toEqual([
    text,
    2,
    [expect.stringMatching(cause)],
  ]);

  file.setAside();
  expect([items.get(SET_ASIDE_KEY), tabOn(items).file.read().wins]).toEqual([text, 2]);
});

test('full storage is reported once, and the visit keeps its own data', () => {
  const { file, troubles } = tabOn(new Map(), { room: 10 });
  for (const wins of [1, 2]) file.update(() => ({ wins }));
  expect([file.read().wins, troubles]).toEqual([2, [expect.stringMatching(/Saving is off.*full/)]]);
});
