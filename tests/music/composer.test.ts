import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { isIn } from '../../src/generation/music/harmony';
import { Piece } from '../../src/generation/music/piece';
import { STEPS_PER_BAR } from '../../src/generation/music/rhythm';
import { Intensity } from '../../src/generation/music/style';
import { THEMES } from '../support/looks';
import { barsWhere, partOf, ROUND, SCORES, spell } from './pieces';

const styles = Object.values(THEMES).map(({ style }) => style);
const calm = (notes) => notes.filter(({ intensity }) => intensity <= Intensity.Calm);

test('each theme has a mode, tempos and a band of its own', () => {
  expect(new Set(styles.map(({ mode, tuneMode = mode }) => tuneMode.join())).size).toBe(styles.length);
  expect(new Set(styles.map(({ band }) => `${band.lead} ${band.chords}`)).size).toBe(styles.length);
  const tempos = styles.flatMap(({ tempo: [least, most] }) =>
    range(most - least + 1).map((it) => least + it),
  );
  expect(new Set(tempos).size).toBe(tempos.length);
});

test('every written rhythm is a bar long, and every chord has a perfect fifth', () => {
  for (const { mode, verses, choruses, basslines, arpeggios, strum = [], drums } of styles) {
    for (const rhythm of [basslines, arpeggios, strum, Object.values(drums)].flat())
      expect(rhythm).toHaveLength(STEPS_PER_BAR);
    for (const degree of [...verses, ...choruses].join(''))
      expect((mode[(Number(degree) + 3) % 7] - mode[Number(degree) - 1] + 12) % 12).toBe(7);
  }
});

test('every note is in key and inside its bar', () => {
  const isWrong = ({ pitch, step, steps }, { scale }) =>
    step + steps > STEPS_PER_BAR || (pitch !== undefined && !isIn(scale, pitch));
  expect(barsWhere((notes, _, piece) => notes.some((note) => isWrong(note, piece)))).toEqual([]);
});

test('the bass opens each bar on its root, and no voice of the chords moves further than a fourth', () => {
  const lacksRoot = (notes, index, piece) => {
    const { step, pitch } = partOf(notes, 'bass')[0];
    return step !== 0 || !isIn([piece.scale[piece.chordAt(index)]], pitch);
  };
  const leaps = (notes, index, _, bars) => {
    const before = partOf(bars.at(index - 1), 'chords');
    return range(3).some((voice) => Math.abs(partOf(notes, 'chords')[voice].pitch - before[voice].pitch) > 5);
  };
  expect([...barsWhere(lacksRoot), ...barsWhere(leaps)]).toEqual([]);
});

test('a chorus lies higher and is fuller than its verse, a rest has no tune, and a fill leads into each', () => {
  const height = (notes) => notes.reduce((sum, { pitch }) => sum + pitch / notes.length, 0);
  for (const { bars } of SCORES) {
    const [verse, chorus, rest] = [bars.slice(0, 8), bars.slice(8, 16), bars.slice(16, 20)].map((it) =>
      calm(it.flat()),
    );
    expect(height(partOf(chorus, 'lead'))).toBeGreaterThan(height(partOf(verse, 'lead')));
    expect(partOf(chorus, 'drums').length).toBeGreaterThan(partOf(verse, 'drums').length);
    expect(partOf(rest, 'lead')).toEqual([]);
    const drumming = (bar) => partOf(calm(bars[bar]), 'drums').map(({ voice, step }) => voice + step);
    for (const last of [7, 15, 19]) expect(drumming(last)).not.toEqual(drumming(last - 1));
  }
});

test('a fight adds to every bar, and a hush leaves the chords and the bass but no tune or drums', () => {
  expect(barsWhere((notes) => notes.length - calm(notes).length < 8)).toEqual([]);
  const hushed = (notes) => [
    ...new Set(notes.filter(({ intensity }) => intensity === Intensity.Hushed).map(({ part }) => part)),
  ];
  expect(barsWhere((notes) => !/^chords,(arpeggio,)?bass$/.test(hushed(notes).join()))).toEqual([]);
});

test('the motif returns in the answer and in the second verse, and the chorus keeps its hook in every round', () => {
  for (const { bars } of SCORES) {
    const tune = (bar) => spell(partOf(bars[bar], 'lead'));
    expect(tune(5)).toBe(tune(1));
    expect([4, 20, 24].map(tune)).toEqual(Array(3).fill(tune(0)));
    expect([12, 36, ROUND + 8, 2 * ROUND + 36].map(tune)).toEqual(Array(4).fill(tune(8)));
  }
});

test('no 16 bars are repeated, even by the pitched notes alone', () => {
  for (const { bars, name } of SCORES) {
    const spelt = bars.map((notes) => spell(calm(notes).filter(({ pitch }) => pitch)));
    const stretches = range(bars.length - 15).map((first) => spelt.slice(first, first + 16).join());
    expect(new Set(stretches).size, name).toBe(stretches.length);
  }
});

test('each seed has its own tune, which is the same every time and in whatever order it is asked for', () => {
  const verses = SCORES.map(({ bars }) => spell(partOf(bars.slice(0, 8).flat(), 'lead')));
  expect(new Set(verses).size).toBe(SCORES.length);
  for (const { piece, bars } of SCORES) expect(new Piece(piece.seed, piece.theme).bar(77)).toEqual(bars[77]);
});
