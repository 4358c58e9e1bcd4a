import { stream } from '../engine/core/random';

/** `shape` gives its strength at each share of its length. */
export function noiseOf(
  { sampleRate }: BaseAudioContext,
  numberOfChannels: number,
  seconds: number,
  shape: (share: number) => number,
): AudioBuffer {
  const random = stream('', 'noise');
  const length = Math.round(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++)
      samples[index] = random.between(-1, 1) * shape(index / length);
  }
  return buffer;
}
