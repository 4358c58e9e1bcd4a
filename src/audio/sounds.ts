import { SERPENT_SOUNDS } from './serpentSounds';

/** One voice of a sound. Pitches are in Hz, and times in seconds. Noise is filtered around its pitch. */
export interface Tone {
  wave: OscillatorType | 'noise';
  from: number;
  to?: number;
  length: number;
  volume: number;
  delay?: number;
}

function notes(wave: OscillatorType, semitones: readonly number[], step: number, volume: number): Tone[] {
  const c5 = 523.25;
  return semitones.map((semitone, index) => ({
    wave,
    from: c5 * 2 ** (semitone / 12),
    length: step * (index === semitones.length - 1 ? 5 : 2),
    volume,
    delay: index * step,
  }));
}

const THUD: Tone = { wave: 'sine', from: 170, to: 50, length: 0.13, volume: 0.6 };

export const SOUNDS = {
  ...SERPENT_SOUNDS,
  jump: [{ wave: 'triangle', from: 260, to: 560, length: 0.12, volume: 0.25 }],
  wallJump: [
    { wave: 'triangle', from: 340, to: 700, length: 0.11, volume: 0.25 },
    { wave: 'noise', from: 1800, length: 0.05, volume: 0.2 },
  ],
  land: [{ wave: 'noise', from: 420, to: 160, length: 0.08, volume: 0.45 }],
  spring: [{ wave: 'sine', from: 150, to: 950, length: 0.28, volume: 0.4 }],
  swing: [{ wave: 'noise', from: 900, to: 3400, length: 0.11, volume: 0.4 }],
  hit: [
    THUD,
    { wave: 'square', from: 520, to: 190, length: 0.07, volume: 0.14 },
    { wave: 'noise', from: 2200, to: 700, length: 0.07, volume: 0.5 },
  ],
  hurt: [THUD, { wave: 'sawtooth', from: 330, to: 90, length: 0.25, volume: 0.22 }],
  kill: [
    { wave: 'noise', from: 1500, to: 180, length: 0.3, volume: 0.6 },
    ...notes('triangle', [0, 7], 0.05, 0.18),
  ],
  die: [
    { wave: 'noise', from: 900, to: 90, length: 0.5, volume: 0.6 },
    ...notes('square', [-5, -8, -12, -17], 0.1, 0.09),
  ],
  notice: [{ wave: 'triangle', from: 620, to: 880, length: 0.07, volume: 0.1 }],
  windUp: [{ wave: 'sawtooth', from: 110, to: 290, length: 0.33, volume: 0.14 }],
  lunge: [{ wave: 'noise', from: 1500, to: 400, length: 0.18, volume: 0.45 }],
  pickUp: notes('triangle', [0, 7], 0.05, 0.25),
  putDown: notes('triangle', [0, -5], 0.04, 0.2),
  throw: [{ wave: 'noise', from: 600, to: 2000, length: 0.16, volume: 0.35 }],
  appear: [{ wave: 'sine', from: 400, to: 1300, length: 0.18, volume: 0.18 }],
  crack: [{ wave: 'noise', from: 2600, to: 1500, length: 0.06, volume: 0.35 }],
  crumble: [{ wave: 'noise', from: 600, to: 110, length: 0.35, volume: 0.5 }],
  partDone: notes('triangle', [4, 7, 12], 0.07, 0.28),
  partUndone: notes('triangle', [7, 3, -2], 0.07, 0.22),
  questDone: notes('triangle', [0, 4, 7, 12, 16], 0.07, 0.3),
  win: [
    ...notes('square', [0, 4, 7, 12, 7, 12, 16, 19], 0.11, 0.08),
    ...notes('triangle', [-24, -17, -12, -12], 0.22, 0.3),
  ],
  nibble: [{ wave: 'sine', from: 620, to: 1050, length: 0.05, volume: 0.16 }],
  gulp: [{ wave: 'triangle', from: 300, to: 760, length: 0.08, volume: 0.26 }],
  boost: [
    { wave: 'noise', from: 350, to: 2200, length: 0.35, volume: 0.35 },
    { wave: 'triangle', from: 110, to: 260, length: 0.3, volume: 0.18 },
  ],
  burst: [{ wave: 'noise', from: 1100, to: 160, length: 0.25, volume: 0.3 }],
  cutOff: [
    THUD,
    { wave: 'noise', from: 1800, to: 180, length: 0.3, volume: 0.55 },
    ...notes('triangle', [0, 7, 12, 16], 0.06, 0.24),
  ],
  dash: [{ wave: 'noise', from: 3000, to: 600, length: 0.17, volume: 0.5 }],
  shoot: [{ wave: 'square', from: 1300, to: 300, length: 0.12, volume: 0.1 }],
  spit: [{ wave: 'sine', from: 200, to: 620, length: 0.1, volume: 0.35 }],
  fizzle: [{ wave: 'noise', from: 3200, to: 1800, length: 0.05, volume: 0.2 }],
  blast: [
    { ...THUD, length: 0.35 },
    { wave: 'noise', from: 900, to: 70, length: 0.5, volume: 0.9 },
  ],
  riposte: notes('square', [19, 24], 0.04, 0.1),
  shielded: [{ wave: 'sine', from: 1200, to: 300, length: 0.2, volume: 0.35 }],
  steal: notes('square', [12, 9, 12, 9], 0.05, 0.08),
  heal: notes('sine', [4, 9, 16], 0.06, 0.25),
  loot: notes('square', [7, 12, 19], 0.05, 0.08),
  smash: [THUD, { wave: 'noise', from: 1100, to: 300, length: 0.16, volume: 0.6 }],
  chip: [{ wave: 'noise', from: 2400, to: 900, length: 0.08, volume: 0.55 }],
  secret: notes('triangle', [7, 6, 10, 14, 19], 0.08, 0.25),
  switch: [THUD, { wave: 'square', from: 240, length: 0.04, volume: 0.14, delay: 0.08 }],
  gateOpen: [
    { wave: 'sawtooth', from: 55, to: 110, length: 0.7, volume: 0.2 },
    ...notes('triangle', [0, 5, 12], 0.12, 0.2),
  ],
  ambush: notes('sawtooth', [-12, -11, -12, -6], 0.09, 0.12),
  lose: notes('triangle', [-1, -4, -8, -13, -20], 0.2, 0.3),
  slide: [{ wave: 'noise', from: 700, to: 1300, length: 0.07, volume: 0.22 }],
  slideBlocked: [{ wave: 'sine', from: 130, to: 80, length: 0.07, volume: 0.3 }],
  merge: [
    { wave: 'noise', from: 700, to: 1300, length: 0.07, volume: 0.18 },
    { wave: 'sine', from: 330, to: 560, length: 0.07, volume: 0.3, delay: 0.07 },
  ],
  bigMerge: [{ ...THUD, volume: 0.35, delay: 0.07 }, ...notes('triangle', [0, 7, 12], 0.05, 0.2)],
  noMoveLeft: notes('triangle', [0, -1, -5, -9, -12], 0.14, 0.28),
  speak: [{ wave: 'triangle', from: 330, to: 400, length: 0.05, volume: 0.14 }],
  menuMove: [{ wave: 'triangle', from: 660, length: 0.04, volume: 0.14 }],
  menuChoose: notes('triangle', [2, 9], 0.045, 0.2),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;
