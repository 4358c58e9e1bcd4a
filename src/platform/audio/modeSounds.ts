import { chimes, THUD, type Effect, type Tone } from './tones';

const SLIDE: Tone = { wave: 'noise', from: 600, to: 1300, length: 0.08, volume: 0.3, attack: 0.025 };

/** Seconds in which the numbers come together. */
const SLIDE_TIME = 0.06;

/** The sounds of 2048, which the vault shares, and of the Arena. */
export const MODE_SOUNDS = {
  slide: [SLIDE, { ...THUD, length: 0.07, volume: 0.22, delay: SLIDE_TIME }],
  slideBlocked: [{ wave: 'triangle', from: 170, to: 110, length: 0.09, volume: 0.35 }],
  merge: [SLIDE, ...chimes('keys', [0], 0.04, 0.085, SLIDE_TIME)],
  bigMerge: [
    SLIDE,
    { ...THUD, volume: 0.3, delay: SLIDE_TIME },
    ...chimes('bell', [0, 7, 12], 0.05, 0.07, SLIDE_TIME),
  ],
  nibble: chimes('marimba', [7], 0.01, 0.06),
  gulp: [
    { wave: 'sine', from: 240, to: 520, length: 0.07, volume: 0.2 },
    ...chimes('marimba', [0], 0.02, 0.08),
  ],
  boost: [
    { wave: 'noise', from: 350, to: 2000, length: 0.4, volume: 0.4, attack: 0.1 },
    { wave: 'triangle', from: 110, to: 260, length: 0.3, volume: 0.18, attack: 0.05 },
  ],
  burst: [
    { ...THUD, volume: 0.2 },
    { wave: 'noise', from: 1100, to: 160, length: 0.3, volume: 0.5 },
  ],
  cutOff: [
    THUD,
    { wave: 'noise', from: 1800, to: 180, length: 0.3, volume: 0.6 },
    ...chimes('bell', [0, 7, 12, 16], 0.06, 0.1),
  ],
} satisfies Record<string, Effect>;
