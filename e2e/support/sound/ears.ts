// What a recording's spectrum tells of its notes and its form.
import FFT from 'fft.js';
import { range } from '../../../src/engine/core/lists';

/** MIDI numbers: the range of the chords and the tunes. The drums' thumps lie under it. */
const NOTES = { lowest: 55, count: 32 };
const SLOTS_PER_BAR = 8;

/** Gives a function from a time to the power at each frequency, over the `size` samples from then on. */
export function spectrometer({ rate, channels: [left, right] }, size) {
  const fft = new FFT(size);
  const [frame, bins] = [new Float64Array(size), fft.createComplexArray()];
  const hann = frame.map((_, index) => Math.sin((Math.PI * index) / size) ** 2 * (2 / size));
  return (time) => {
    const first = Math.round(time * rate);
    for (let index = 0; index < size; index++)
      frame[index] = hann[index] * ((left[first + index] ?? 0) + (right[first + index] ?? 0));
    fft.realTransform(bins, frame);
    return (hertz) => {
      const bin = 2 * Math.round((hertz * size) / rate);
      return bins[bin] ** 2 + bins[bin + 1] ** 2;
    };
  };
}

export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** For each whole bar, and each eighth of it, the power of each note. */
export function transcribe(recording, barLength) {
  const { rate, channels } = recording;
  const spectrumAt = spectrometer(recording, 2 ** Math.floor(Math.log2(rate / 5)));
  return range(Math.floor(channels[0].length / rate / barLength)).map((bar) =>
    range(SLOTS_PER_BAR).map((slot) => {
      const powerAt = spectrumAt((bar + slot / SLOTS_PER_BAR) * barLength);
      return range(NOTES.count).map((note) => powerAt(hertzOf(NOTES.lowest + note)));
    }),
  );
}

/** The share of the notes' power that is in a scale. */
export function shareInKey(bars, scale) {
  let [inKey, all] = [0, 0];
  for (const powers of bars.flat())
    powers.forEach((power, note) => {
      all += power;
      if (scale.some((pitch) => (NOTES.lowest + note - pitch) % 12 === 0)) inKey += power;
    });
  return inKey / all;
}

/** How like the likest two stretches of so many bars are, where the later starts at least `gap` bars on. 1 is the same. */
export function closestReturn(bars, length, gap) {
  const sounds = bars.map((bar) => bar.flat().map(Math.sqrt));
  const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
  const likeness = sounds.map((a) => sounds.map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))));
  const starts = range(bars.length - length + 1);
  const pairs = starts.flatMap((first) => starts.slice(first + gap).map((later) => [first, later]));
  if (pairs.length === 0) throw new RangeError(`${bars.length} bars are too few to compare`);
  return Math.max(
    ...pairs.map(([first, later]) =>
      range(length).reduce((sum, bar) => sum + likeness[first + bar][later + bar] / length, 0),
    ),
  );
}
