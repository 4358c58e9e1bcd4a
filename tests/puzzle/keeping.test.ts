import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { openingOf } from '../../src/games/2048/panels/firstRound';
import { NEW_PUZZLE_SAVE, PUZZLE_SECTION, ROUNDS_KEPT, withRound } from '../../src/games/2048/puzzleSave';
import { STANDARD, startRound } from '../../src/games/2048/rules/round';
import { boardFrom } from './boards';

const begun = (seed, score = 4) => ({ ...startRound(seed, STANDARD), score, moves: 3 });
const saveOf = (...rounds) => rounds.reduce((save, round) => withRound(save, round).save, NEW_PUZZLE_SAVE);

test('a seed keeps one round, and the last played comes first', () => {
  const { rounds } = saveOf(begun('a b'), begun('c'), begun('ab', 8));
  expect(rounds).toEqual([begun('ab', 8), begun('c')]);
});

test('a lost round leaves only its score, as the best for its size', () => {
  const lost = { ...begun('a', 90), board: boardFrom('2 4 2\n 4 2 4\n 2 4 2') };
  expect(saveOf(begun('a', 50), begun('a', 20), lost)).toMatchObject({ rounds: [], best: { 3: 90, 4: 50 } });
});

test('one round too many drops the lowest of the others, and says which', () => {
  const full = saveOf(...range(ROUNDS_KEPT).map((index) => begun(`s${index}`, 100 - index)));
  const { save, dropped } = withRound(full, begun('new', 0));
  expect(dropped.seed).toBe(`s${ROUNDS_KEPT - 1}`);
  expect(save.rounds).toHaveLength(ROUNDS_KEPT);
  expect(withRound(save, begun('new', 4)).dropped).toBeUndefined();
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
  ['a link to the saved seed', 'old', 'mode=2048&seed=old', { moves: 3, reminder: null }],
  ['a link to another seed', 'new', 'mode=2048&seed=new', { moves: 0, reminder: 'notice' }],
  ['a link with no seed', 'new', 'mode=2048', { moves: 3, reminder: null }],
  ['the main Menu, after a link', 'new', 'mode=2048&seed=old', { moves: 0, reminder: 'menu' }],
  ['the main Menu', 'new', '', { moves: 0, reminder: 'menu' }],
])('with a round saved, %s opens as it should', (_, seed, query, expected) => {
  const { round, reminder } = openingOf(
    { mode: '2048', seed },
    saveOf(begun('old')),
    new URLSearchParams(query),
  );
  expect({ moves: round.moves, reminder }).toEqual(expected);
});
