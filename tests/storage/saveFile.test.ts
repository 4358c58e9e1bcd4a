import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/content/saves';
import { SAVE_VERSION } from '../../src/platform/storage/save';
import { SAVE_KEY, SaveFile, SET_ASIDE_KEY } from '../../src/platform/storage/saveFile';
import { dailiesOn, dateOf, withRun } from '../support/records';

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

test('two tabs lose neither their records nor the keys of other games', () => {
  const items = new Map([['other-game', 'theirs']]);
  const [first, second] = [tabOn(items).file, tabOn(items).file];
  second.read();
  first.update((save) => withRun(save, { mode: 'classic', ticks: 900 }));
  second.update((save) => withRun(save, { seed: dateOf(0) }, { isDaily: true }));
  expect(first.read()).toMatchObject({ bests: [{ mode: 'classic', ticks: 900 }], dailies: dailiesOn([0]) });
  expect([...items.keys()]).toEqual(['other-game', SAVE_KEY]);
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
