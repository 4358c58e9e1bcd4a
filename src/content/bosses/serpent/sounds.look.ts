import { BOOM, chimes, type Effect } from '../../../platform/audio/tones';

export const SERPENT_SOUNDS = {
  'serpent tell': [
    { wave: 'noise', from: 2000, to: 4500, length: 0.55, volume: 0.25, attack: 0.4 },
    { wave: 'sawtooth', from: 140, to: 520, length: 0.55, volume: 0.16, attack: 0.4 },
  ],
  'serpent rumble': [
    { wave: 'noise', from: 130, to: 380, length: 0.7, volume: 1.1, attack: 0.3 },
    { wave: 'sawtooth', from: 44, to: 92, length: 0.7, volume: 0.25, attack: 0.3 },
  ],
  'serpent strike': [
    { wave: 'noise', from: 2600, to: 300, length: 0.5, volume: 0.7, attack: 0.03 },
    { wave: 'sawtooth', from: 420, to: 110, length: 0.35, volume: 0.18 },
  ],
  'serpent dig': [{ wave: 'noise', from: 620, to: 140, length: 0.3, volume: 1.1 }],
  // The gem chimes as it is bared.
  'serpent crash': [
    BOOM,
    { wave: 'noise', from: 900, to: 90, length: 0.45, volume: 0.9 },
    ...chimes('bell', [19], 0.1, 0.09, 0.15),
  ],
  'serpent clink': [
    { wave: 'sine', from: 1750, length: 0.16, volume: 0.18 },
    { wave: 'sine', from: 2630, length: 0.07, volume: 0.1 },
  ],
  'serpent hurt': [
    { ...BOOM, from: 200, length: 0.16 },
    { wave: 'sawtooth', from: 760, to: 300, length: 0.2, volume: 0.22 },
    { wave: 'noise', from: 2600, to: 800, length: 0.09, volume: 0.5 },
  ],
  'serpent shed': [
    { wave: 'triangle', from: 520, to: 1250, length: 0.09, volume: 0.22 },
    { wave: 'noise', from: 1300, to: 300, length: 0.12, volume: 0.45 },
  ],
  // Two voices a little apart beat against each other, as a throat does.
  'serpent roar': [
    { wave: 'sawtooth', from: 170, to: 62, length: 1.3, volume: 0.26, attack: 0.15 },
    { wave: 'sawtooth', from: 187, to: 71, length: 1.3, volume: 0.22, attack: 0.15 },
    { wave: 'noise', from: 1100, to: 260, length: 1.2, volume: 0.7, attack: 0.15 },
  ],
} satisfies Record<string, Effect>;
