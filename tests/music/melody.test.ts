import { expect, test } from 'vitest';
import { isIn, triadOn } from '../../src/generation/music/harmony';
import { placeOf } from '../../src/generation/music/piece';
import { barsWhere, partOf, SCORES } from './pieces';

const isInChord = (piece, bar, { pitch }) => isIn(triadOn(piece.scale, piece.chordAt(bar)), pitch);

/** Each note of a bar's tune, with the notes around it in its phrase. */
function movesOf(bars, index) {
  const { bar } = placeOf(index);
  const tuneAt = (offset) =>
    bar + offset < 0 || bar + offset > 3 ? [] : partOf(bars[index + offset], 'lead');
  return tuneAt(0).map((note, place, tune) => ({
    note,
    before: tune[place - 1] ?? tuneAt(-1).at(-1),
    after: tune[place + 1] ?? tuneAt(1)[0],
  }));
}

test('whatever is sung on the first or third beat is a note of the chord', () => {
  const isOnBeat = ({ step, steps }) => step === 0 || (step <= 8 && step + steps > 8);
  const clashes = (notes, bar, piece) =>
    partOf(notes, 'lead').some((note) => isOnBeat(note) && !isInChord(piece, bar, note));
  expect(barsWhere(clashes)).toEqual([]);
});

test('a note outside the chord is reached and left by a step of the mode', () => {
  const isStep = (note, other) => other && Math.abs(note.pitch - other.pitch) <= 3;
  const isStranded = (_, bar, piece, bars) =>
    movesOf(bars, bar).some(
      ({ note, before, after }) =>
        !isInChord(piece, bar, note) && !(isStep(note, before) && isStep(note, after)),
    );
  expect(barsWhere(isStranded)).toEqual([]);
});

test('a tune can be sung: no tritone, no leap over a sixth, and mostly steps', () => {
  const leapsOf = (bars, bar) =>
    movesOf(bars, bar).flatMap(({ note, after }) => (after ? Math.abs(after.pitch - note.pitch) : []));
  expect(barsWhere((_, bar, __, bars) => leapsOf(bars, bar).some((leap) => leap === 6 || leap > 9))).toEqual(
    [],
  );
  for (const { bars, name } of SCORES) {
    const leaps = bars.flatMap((_, bar) => leapsOf(bars, bar));
    expect(leaps.filter((leap) => leap > 0 && leap <= 3).length / leaps.length, name).toBeGreaterThan(0.5);
  }
});

test('a question ends on a long note away from home, and its answer on the key note', () => {
  const endsBadly = (notes, index, piece) => {
    const { phrase, bar } = placeOf(index);
    if (bar < 3 || !phrase.singer) return false;
    const { pitch, steps } = partOf(notes, 'lead').at(-1);
    return (
      steps < 8 ||
      isIn([piece.key], pitch) !== phrase.isAnswer ||
      (piece.chordAt(index) === 0) !== phrase.isAnswer
    );
  };
  expect(barsWhere(endsBadly)).toEqual([]);
});
