import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import { BOOM, chimes, fanfare, type Effect } from '../../../platform/audio/tones';

export const SERPENT_SOUNDS = {
  tell: [
    { wave: 'noise', from: 2000, to: 4500, length: 0.55, volume: 0.25, attack: 0.4 },
    { wave: 'sawtooth', from: 140, to: 520, length: 0.55, volume: 0.16, attack: 0.4 },
  ],
  rumble: [
    { wave: 'noise', from: 130, to: 380, length: 0.7, volume: 1.1, attack: 0.3 },
    { wave: 'sawtooth', from: 44, to: 92, length: 0.7, volume: 0.25, attack: 0.3 },
  ],
  strike: [
    { wave: 'noise', from: 2600, to: 300, length: 0.5, volume: 0.7, attack: 0.03 },
    { wave: 'sawtooth', from: 420, to: 110, length: 0.35, volume: 0.18 },
  ],
  dig: [{ wave: 'noise', from: 620, to: 140, length: 0.3, volume: 1.1 }],
  // The gem chimes as it is bared.
  crash: [
    BOOM,
    { wave: 'noise', from: 900, to: 90, length: 0.45, volume: 0.9 },
    ...chimes('bell', [19], 0.1, 0.09, 0.15),
  ],
  clink: [
    { wave: 'sine', from: 1750, length: 0.16, volume: 0.18 },
    { wave: 'sine', from: 2630, length: 0.07, volume: 0.1 },
  ],
  hurt: [
    { ...BOOM, from: 200, length: 0.16 },
    { wave: 'sawtooth', from: 760, to: 300, length: 0.2, volume: 0.22 },
    { wave: 'noise', from: 2600, to: 800, length: 0.09, volume: 0.5 },
  ],
  shed: [
    { wave: 'triangle', from: 520, to: 1250, length: 0.09, volume: 0.22 },
    { wave: 'noise', from: 1300, to: 300, length: 0.12, volume: 0.45 },
  ],
  // Two voices a little apart beat against each other, as a throat does.
  roar: [
    { wave: 'sawtooth', from: 170, to: 62, length: 1.3, volume: 0.26, attack: 0.15 },
    { wave: 'sawtooth', from: 187, to: 71, length: 1.3, volume: 0.22, attack: 0.15 },
    { wave: 'noise', from: 1100, to: 260, length: 1.2, volume: 0.7, attack: 0.15 },
  ],
  burst: fanfare([
    { ...BOOM, length: 1.2 },
    { wave: 'noise', from: 3000, to: 80, length: 1.5, volume: 0.9 },
    ...chimes('bell', [0, 4, 7, 12, 16, 19, 24], 0.13, 0.09, 0.4),
  ]),
} satisfies Record<string, Effect>;

/** A snake charmer's tune, at a gallop. */
export const SERPENT_MUSIC: Style = {
  mode: MODES.phrygianDominant,
  tempo: [140, 148],
  swing: 0,
  space: 0.35,
  verses: ['11271121', '12171271', '17421721'],
  choruses: ['42724271', '47124721', '74727421'],
  isLush: false,
  verseGait: 'driving',
  chorusGait: 'broad',
  band: { lead: 'reed', second: 'horn', chords: 'choir', arpeggio: 'harp', bass: 'sawBass' },
  arpeggios: ['0-120-120-123-2-', '3-210-1-3-210-1-'],
  basslines: ['x-x-8-x-x-x-8->-', 'x-xx8-x-x-xx5->-'],
  drums: { kick: 'x...x...x...x...', snare: '....x.......x...', hat: '..x...x...x...x.' },
};
