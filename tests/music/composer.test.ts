import { expect, test } from 'vitest';
import { barLength } from '../../src/audio/band';
import { Conductor } from '../../src/audio/conductor';
import { keysOf, range } from '../../src/core/lists';
import { Piece, STEPS_PER_BAR } from '../../src/generation/music/composer';
import { STYLES } from '../../src/generation/music/styles';

const PIECES = keysOf(STYLES).flatMap((theme) => range(6).map((index) => new Piece(`tune${index}`, theme)));
const BARS = range(96);
const leadOf = (piece, bar) => JSON.stringify(piece.bar(bar).filter(({ part }) => part === 'lead'));

test('every note is in key and inside its bar, and no bar lacks chords or a bass', () => {
  for (const piece of PIECES) {
    const bars = BARS.map((bar) => piece.bar(bar));
    const isWrong = ({ pitch, step, steps }) =>
      step + steps > STEPS_PER_BAR ||
      (pitch !== null && !piece.style.mode.includes((pitch - piece.key + 120) % 12));
    expect(bars.flat().filter(isWrong)).toEqual([]);
    const has = (notes, wanted) => notes.some(({ part, thickens }) => part === wanted && !thickens);
    expect(bars.every((notes) => has(notes, 'chords') && has(notes, 'bass'))).toBe(true);
  }
});

test('no chord is diminished', () => {
  for (const { mode, progressions } of Object.values(STYLES)) {
    for (const degree of progressions.flat())
      expect((mode[(degree + 4) % 7] - mode[degree] + 12) % 12).toBe(7);
  }
});

test('the motif returns, but no 16 bars do', () => {
  for (const piece of PIECES) {
    const leads = BARS.map((bar) => leadOf(piece, bar));
    expect([leads[4], leads[12], leads[32]]).toEqual([leads[0], leads[0], leads[0]]);
    const stretches = range(BARS.length - 15).map((first) => leads.slice(first, first + 16).join());
    expect(new Set(stretches).size).toBe(stretches.length);
  }
});

test('each seed has its own tune, and a fight adds to every bar', () => {
  expect(
    new Set(
      PIECES.map((piece) =>
        range(4)
          .map((bar) => leadOf(piece, bar))
          .join(),
      ),
    ).size,
  ).toBe(PIECES.length);
  expect(BARS.every((bar) => PIECES[0].bar(bar).some(({ thickens }) => thickens))).toBe(true);
});

function conducted(cueAt, times) {
  const played = [];
  const conductor = new Conductor({ playBar: (piece, bar, start) => played.push({ piece, bar, start }) });
  for (const now of times) conductor.keepTime(now, { seed: 'tune', theme: cueAt(now) });
  return played;
}

test('a change of biome comes on the next bar line', () => {
  const played = conducted(
    (now) => (now < 3 ? 'city' : 'caverns'),
    range(600).map((frame) => frame / 60),
  );
  expect(played.slice(0, 3).map(({ piece, bar }) => `${piece.theme} ${bar}`)).toEqual([
    'city 0',
    'city 1',
    'caverns 0',
  ]);
  played
    .slice(1)
    .forEach(({ start }, index) =>
      expect(start).toBeCloseTo(played[index].start + barLength(played[index].piece)),
    );
});

test('after an interruption the music goes on, with no burst of missed bars', () => {
  const played = conducted(() => 'city', [0, 60, 60.1, 60.2]);
  expect(played.map(({ bar, start }) => [bar, Math.floor(start)])).toEqual([
    [0, 0],
    [1, 60],
  ]);
});
