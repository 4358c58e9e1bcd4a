// Spoils a recording in each of the ways that the measures are there to find.
import { range } from '../../../src/engine/core/lists';
import { stream } from '../../../src/engine/core/random';

/** `change` gives a new sample from a channel and an index. */
const remade = ({ rate, channels }, change) => ({
  rate,
  channels: channels.map((samples) => {
    const changed = new Float32Array(samples.length);
    for (let index = 0; index < samples.length; index++) changed[index] = change(samples, index) ?? 0;
    return changed;
  }),
});

/** Each takes a recording, and the samples in one of its bars. */
export const FAULTS = {
  overdriven: (recording) =>
    remade(recording, (samples, index) => Math.max(-1, Math.min(1, 4 * samples[index]))),
  /** As when notes are cut off: the wave jumps by 2% of full scale, every 2.9 seconds. */
  broken: (recording) =>
    remade(
      recording,
      (samples, index) => samples[index] + 0.02 * (Math.floor(index / recording.rate / 2.9) % 2),
    ),
  gapped: (recording) =>
    remade(recording, (samples, index) => (Math.abs(index / recording.rate - 10) < 1.2 ? 0 : samples[index])),
  faint: (recording) => remade(recording, (samples, index) => samples[index] * 0.65),
  sharp: (recording) =>
    remade(recording, (samples, index) => samples[Math.round(index * 2 ** (1 / 12))] ?? samples[index]),
  looped: (recording, bar) => remade(recording, (samples, index) => samples[index % Math.round(4 * bar)]),
  /** Every bar starts somewhere else in itself, so no phrase comes back. */
  rambling: (recording, bar) => {
    const random = stream('', 'rambling');
    const shifts = range(64).map(() => random.between(0, bar));
    return remade(recording, (samples, index) => {
      const number = Math.floor(index / bar);
      return samples[Math.round(number * bar + ((index + shifts[number]) % bar))];
    });
  },
};
