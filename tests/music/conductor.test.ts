import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { Piece } from '../../src/generation/music/piece';
import { Intensity } from '../../src/generation/music/style';
import { Conductor } from '../../src/platform/audio/conductor';
import { THEMES } from '../support/looks';

const CITY = new Piece('tune', THEMES.city);
const frames = (from, to) => range((to - from) * 60).map((frame) => from + frame / 60);

/** Gives the notes that were played and the pieces that were begun, each with its time and when it was handed over. */
function conduct(times, cueAt = () => ({})) {
  const [played, begun] = [[], []];
  let now;
  const conductor = new Conductor({
    begin: (piece, time) => begun.push({ piece, time }),
    play: (note, time) => played.push({ note, time, now }),
  });
  for (now of times)
    conductor.keepTime(now, { seed: 'tune', theme: THEMES.city, intensity: Intensity.Calm, ...cueAt(now) });
  return { played, begun, barsAt: (time) => (time - begun[0].time) / CITY.barLength };
}

test('a change of biome waits for the next bar line', () => {
  const { begun, barsAt } = conduct(frames(0, 8), (now) => (now < 3 ? {} : { theme: THEMES.caverns }));
  expect(begun.map(({ piece }) => piece.theme.name)).toEqual(['city', 'caverns']);
  expect(barsAt(begun[1].time)).toBeCloseTo(2);
});

test('a biome that is come back to goes on from its next phrase', () => {
  const { played, begun } = conduct(frames(0, 16), (now) =>
    now > 11 && now < 14 ? { theme: THEMES.caverns } : {},
  );
  const opening = played.filter(({ time }) => time === begun[2].time).map(({ note }) => note);
  expect(opening).toEqual(
    CITY.bar(8).filter(({ step, intensity }) => step === 0 && intensity <= Intensity.Calm),
  );
});

test('a fight is heard within a beat, and goes on to a bar line after it is over', () => {
  const { played, barsAt } = conduct(frames(0, 14), (now) =>
    now > 3 && now < 3.1 ? { intensity: Intensity.Fight } : {},
  );
  const times = played.filter(({ note }) => note.intensity === Intensity.Fight).map(({ time }) => time);
  expect(times[0]).toBeGreaterThan(3);
  expect(times[0]).toBeLessThan(3 + CITY.barLength / 4);
  expect(barsAt(times.at(-1))).toBeGreaterThan(2.9);
  expect(barsAt(times.at(-1))).toBeLessThan(3);
});

test('a hitch drops its notes, and the beat holds', () => {
  const steady = conduct(frames(0, 6)).played;
  const { played } = conduct([...frames(0, 2), ...frames(3, 6)]);
  const times = (notes) => notes.map(({ time }) => time);
  expect(played.filter(({ time, now }) => time < now)).toEqual([]);
  expect(times(played.filter(({ time }) => time > 3))).toEqual(times(steady).filter((time) => time > 3));
});

test('after an interruption the next bar starts, with no burst of the missed ones', () => {
  const { played } = conduct([0, 60]);
  const later = played.filter(({ now }) => now === 60);
  expect(later.map(({ note }) => note)).toEqual(
    CITY.bar(1)
      .filter(({ step, intensity }) => step < 2 && intensity <= Intensity.Calm)
      .sort((a, b) => a.step - b.step),
  );
  expect(later.filter(({ time }) => time < 60)).toEqual([]);
});
