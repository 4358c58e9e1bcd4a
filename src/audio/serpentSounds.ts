import type { SerpentEvent } from '../simulation/serpent/serpent';
import type { Tone } from './sounds';

const BOOM: Tone = { wave: 'sine', from: 120, to: 32, length: 0.4, volume: 0.8 };

export const SERPENT_SOUNDS: Readonly<Record<`serpent ${SerpentEvent['deed']}`, Tone[]>> = {
  'serpent tell': [
    { wave: 'noise', from: 2400, to: 6000, length: 0.6, volume: 0.5 },
    { wave: 'sawtooth', from: 140, to: 520, length: 0.6, volume: 0.2 },
  ],
  'serpent rumble': [
    { wave: 'noise', from: 110, to: 320, length: 0.7, volume: 1 },
    { wave: 'sawtooth', from: 44, to: 92, length: 0.7, volume: 0.3 },
  ],
  'serpent strike': [
    { wave: 'noise', from: 2600, to: 300, length: 0.5, volume: 0.7 },
    { wave: 'sawtooth', from: 420, to: 110, length: 0.35, volume: 0.14 },
  ],
  'serpent dig': [{ wave: 'noise', from: 520, to: 120, length: 0.25, volume: 0.7 }],
  'serpent crash': [
    BOOM,
    { wave: 'noise', from: 900, to: 90, length: 0.45, volume: 0.8 },
    // The gem chimes as it is bared.
    { wave: 'sine', from: 1568, length: 0.2, volume: 0.12, delay: 0.15 },
  ],
  'serpent clink': [
    { wave: 'triangle', from: 2350, length: 0.16, volume: 0.22 },
    { wave: 'square', from: 3520, length: 0.05, volume: 0.07 },
  ],
  'serpent hurt': [
    { ...BOOM, from: 200, length: 0.16 },
    { wave: 'sawtooth', from: 760, to: 300, length: 0.2, volume: 0.18 },
    { wave: 'noise', from: 2600, to: 800, length: 0.09, volume: 0.5 },
  ],
  'serpent shed': [
    { wave: 'triangle', from: 520, to: 1250, length: 0.09, volume: 0.2 },
    { wave: 'noise', from: 1300, to: 300, length: 0.12, volume: 0.4 },
  ],
  // Two voices a little apart beat against each other, as a throat does.
  'serpent roar': [
    { wave: 'sawtooth', from: 170, to: 62, length: 1.3, volume: 0.35 },
    { wave: 'sawtooth', from: 187, to: 71, length: 1.3, volume: 0.3 },
    { wave: 'noise', from: 1100, to: 260, length: 1.2, volume: 0.8 },
  ],
  'serpent burst': [
    { ...BOOM, length: 1.2 },
    { wave: 'noise', from: 3000, to: 80, length: 1.5, volume: 0.9 },
    ...[523, 659, 784, 1047, 1319, 1568, 2093].map((from, index): Tone => ({
      wave: 'triangle',
      from,
      length: 0.8,
      volume: 0.14,
      delay: 0.4 + index * 0.13,
    })),
  ],
};
