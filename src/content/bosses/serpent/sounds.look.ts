import { range } from '../../../engine/core/lists';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import { BOOM, chimes, fanfare, type Effect, type Tone } from '../../../platform/audio/tones';
import type { MoveKind } from './repertoire';
import type { SerpentDeed } from './serpentState';

const RUMBLE: Effect = [
  { wave: 'noise', from: 130, to: 380, length: 0.7, volume: 1.1, attack: 0.3 },
  { wave: 'sawtooth', from: 44, to: 92, length: 0.7, volume: 0.25, attack: 0.3 },
];

/** `gap` is in seconds. */
function repeated(tone: Tone, count: number, gap: number): Tone[] {
  return range(count).map((index) => ({ ...tone, delay: index * gap }));
}

/** Each has a shape of its own, so that a move can be told by ear. */
const TELLS: Readonly<Record<MoveKind, Effect>> = {
  dive: [
    { wave: 'triangle', from: 1500, to: 420, length: 0.65, volume: 0.24, attack: 0.1 },
    { wave: 'noise', from: 3800, to: 1400, length: 0.65, volume: 0.22, attack: 0.3 },
  ],
  sweep: [
    { wave: 'noise', from: 2000, to: 4500, length: 0.55, volume: 0.25, attack: 0.4 },
    { wave: 'sawtooth', from: 140, to: 520, length: 0.55, volume: 0.16, attack: 0.4 },
  ],
  burrow: [...RUMBLE, ...repeated({ wave: 'noise', from: 900, to: 400, length: 0.07, volume: 0.5 }, 3, 0.2)],
  coil: repeated({ wave: 'noise', from: 4200, to: 2800, length: 0.05, volume: 0.55 }, 10, 0.065),
  bound: repeated({ wave: 'triangle', from: 150, to: 460, length: 0.15, volume: 0.36 }, 3, 0.22),
  quake: [
    { wave: 'square', from: 73, length: 0.65, volume: 0.14, attack: 0.2 },
    { wave: 'sawtooth', from: 110, length: 0.65, volume: 0.18, attack: 0.2 },
  ],
  rain: repeated({ wave: 'sine', from: 1900, to: 900, length: 0.1, volume: 0.22 }, 4, 0.15),
  spit: [
    ...repeated({ wave: 'sine', from: 330, to: 120, length: 0.13, volume: 0.4 }, 2, 0.16),
    { wave: 'noise', from: 700, to: 2600, length: 0.35, volume: 0.4, attack: 0.25, delay: 0.33 },
  ],
};

export const SERPENT_SOUNDS: Readonly<Record<SerpentDeed, Effect>> = {
  ...TELLS,
  rumble: RUMBLE,
  soar: [
    { wave: 'noise', from: 400, to: 1800, length: 1, volume: 0.45, attack: 0.5 },
    ...chimes('harp', [0, 7, 12, 19], 0.11, 0.1),
  ],
  kindle: [{ wave: 'noise', from: 500, to: 2400, length: 0.2, volume: 0.45, attack: 0.04 }],
  crack: [
    { wave: 'noise', from: 3400, to: 1200, length: 0.08, volume: 0.6 },
    { wave: 'triangle', from: 900, to: 380, length: 0.1, volume: 0.22 },
  ],
  unmask: [
    { wave: 'noise', from: 5000, to: 1500, length: 0.25, volume: 0.4 },
    ...chimes('bell', [12, 19, 24], 0.07, 0.09),
  ],
  felled: [BOOM, { wave: 'sawtooth', from: 620, to: 90, length: 0.6, volume: 0.22 }],
  sunrise: fanfare([
    ...chimes('horn', [0, 7, 12, 16], 0.4, 0.12),
    ...chimes('bell', [19, 24], 0.4, 0.07, 1.2),
  ]),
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
};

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
