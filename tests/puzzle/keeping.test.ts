import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { openingOf } from '../../src/games/2048/puzzleLaunch';
import { NEW_PUZZLE_SAVE, PUZZLE_SECTION, PuzzleStore, ROUNDS_KEPT } from '../../src/games/2048/puzzleSave';
import { STANDARD, startRound } from '../../src/games/2048/rules/round';
import { Browser } from '../support/browser';
import { boardFrom } from './boards';

const begun = (seed, score = 4) => ({ ...startRound(seed, STANDARD), score, moves: 3 });
const saveOf = (...rounds) => ({
  ...NEW_PUZZLE_SAVE,
  rounds: rounds.map((round) => ({ ...round, id: round.seed })),
});
const storeIn = (browser, stored?) => new PuzzleStore(browser.saveFile(), stored);

test('a board keeps one place, and the last played comes first', () => {
  const browser = new Browser();
  const [first, second] = [storeIn(browser), storeIn(browser)];
  first.keep(begun('a'));
  second.keep(begun('c'));
  first.keep(begun('a', 8));
  expect(first.saved.rounds).toMatchObject([begun('a', 8), begun('c')]);
});

test('a lost round leaves only its score, as the best for its size', () => {
  const store = storeIn(new Browser());
  const lost = { ...begun('a', 90), board: boardFrom('2 4 2\n 4 2 4\n 2 4 2') };
  for (const round of [begun('a', 50), begun('a', 20), lost]) store.keep(round);
  expect(store.saved).toMatchObject({ rounds: [], best: { 3: 90, 4: 50 } });
});

test('a board that a solver has moved is kept, but sets no best score', () => {
  const store = storeIn(new Browser());
  store.keep({ ...begun('a', 50), isAided: true });
  expect([store.saved.rounds.length, store.saved.best]).toEqual([1, {}]);
});

test('one board too many drops none, and says that it is not saved', () => {
  const browser = new Browser();
  for (const index of range(ROUNDS_KEPT)) storeIn(browser).keep(begun(`s${index}`));
  const before = browser.read().puzzle.rounds;
  const store = storeIn(browser);
  store.keep(begun('new'));
  expect([store.slot.trouble, store.isBehind, store.saved.rounds]).toEqual(['full', true, before]);
});

test('a move in a forgotten tab does not replace the further board', () => {
  const browser = new Browser();
  const forgotten = storeIn(browser);
  forgotten.keep(begun('a'));
  storeIn(browser, forgotten.saved.rounds[0]).keep({ ...begun('a', 500), moves: 90 });
  forgotten.keep({ ...begun('a', 8), moves: 4 });
  expect([forgotten.slot.trouble, forgotten.saved.rounds]).toMatchObject(['overtaken', [{ score: 500 }]]);
});

test.each([
  ['a number that 2048 does not have', '2 3 .\n . . .\n . . .'],
  ['a 1', '2 1 .\n . . .\n . . .'],
  ['a short row', '2 2 .\n . .\n . . .'],
  ['too few rows', '2 2\n . .'],
])('a saved board with %s is refused', (_, text) => {
  const save = saveOf(begun('a'));
  expect(v.is(PUZZLE_SECTION.schema, save)).toBe(true);
  expect(v.is(PUZZLE_SECTION.schema, { ...save, rounds: [{ ...begun('a'), board: boardFrom(text) }] })).toBe(
    false,
  );
});

test.each([
  ['a link to the saved seed', 'old', { hasSeed: true }, { moves: 3, reminder: null }],
  ['a link to another seed', 'new', { hasSeed: true }, { moves: 0, reminder: 'notice' }],
  ['a link with no seed', 'new', { hasSeed: false }, { moves: 3, reminder: null }],

  ['the main Menu', 'new', undefined, { moves: 0, reminder: 'menu' }],
])('with a round saved, %s opens as it should', (_, seed, link, expected) => {
  const { round, reminder } = openingOf({ mode: '2048', seed, link }, saveOf(begun('old')));
  expect({ moves: round.moves, reminder }).toEqual(expected);
});
