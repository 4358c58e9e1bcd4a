import type { Note } from '../generation/music/composer';
import type { Drum, Instrument } from '../generation/music/styles';
import type { Tone } from './sounds';

/** Times are in seconds. `brightness` is the filter's cut-off as a multiple of the pitch. */
export interface Timbre {
  wave: OscillatorType;
  /** Further oscillators, each as a multiple of the pitch and a share of the volume. */
  partials: readonly (readonly [number, number])[];
  brightness: number;
  attack: number;
  /** The time in which it falls most of the way to `sustain`, a share of its peak. */
  decay: number;
  sustain: number;
  release: number;
  /** Evens out the loudness of the instruments. */
  volume: number;
}

export const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  pulse: {
    wave: 'square',
    partials: [],
    brightness: 3.5,
    attack: 0.01,
    decay: 0.2,
    sustain: 0.55,
    release: 0.07,
    volume: 0.6,
  },
  flute: {
    wave: 'triangle',
    partials: [[2.003, 0.12]],
    brightness: 4,
    attack: 0.045,
    decay: 0.3,
    sustain: 0.75,
    release: 0.14,
    volume: 1.05,
  },
  bell: {
    wave: 'sine',
    partials: [
      [2, 0.3],
      [4.01, 0.1],
    ],
    brightness: 8,
    attack: 0.006,
    decay: 0.5,
    sustain: 0.1,
    release: 0.5,
    volume: 1.2,
  },
  pluck: {
    wave: 'triangle',
    partials: [[2, 0.3]],
    brightness: 6,
    attack: 0.006,
    decay: 0.22,
    sustain: 0.05,
    release: 0.15,
    volume: 1.6,
  },
  reed: {
    wave: 'sawtooth',
    partials: [[1.005, 0.6]],
    brightness: 3.5,
    attack: 0.015,
    decay: 0.2,
    sustain: 0.7,
    release: 0.07,
    volume: 0.7,
  },
  strings: {
    wave: 'sawtooth',
    partials: [[1.006, 0.8]],
    brightness: 2.2,
    attack: 0.4,
    decay: 1,
    sustain: 0.85,
    release: 0.4,
    volume: 0.85,
  },
  organ: {
    wave: 'triangle',
    partials: [[2.004, 0.35]],
    brightness: 4,
    attack: 0.12,
    decay: 1.2,
    sustain: 0.6,
    release: 0.3,
    volume: 1.2,
  },
  roundBass: {
    wave: 'triangle',
    partials: [[2, 0.25]],
    brightness: 7,
    attack: 0.012,
    decay: 0.5,
    sustain: 0.55,
    release: 0.08,
    volume: 1,
  },
  sawBass: {
    wave: 'sawtooth',
    partials: [],
    brightness: 6,
    attack: 0.008,
    decay: 0.2,
    sustain: 0.6,
    release: 0.05,
    volume: 1.25,
  },
};

export const DRUMS: Readonly<Record<Drum, readonly Tone[]>> = {
  kick: [{ wave: 'sine', from: 130, to: 45, length: 0.16, volume: 0.32 }],
  snare: [
    { wave: 'noise', from: 1900, to: 1300, length: 0.13, volume: 0.2 },
    { wave: 'triangle', from: 210, to: 150, length: 0.07, volume: 0.1 },
  ],
  hat: [{ wave: 'noise', from: 8000, length: 0.04, volume: 0.06 }],
  tom: [{ wave: 'sine', from: 200, to: 110, length: 0.16, volume: 0.16 }],
};

/** How loud each part is, and where it stands from left to right. The music stays under the effects. */
export const MIX: Readonly<Record<Exclude<Note['part'], 'drums'>, { volume: number; pan: number }>> = {
  lead: { volume: 0.1, pan: 0.12 },
  chords: { volume: 0.032, pan: -0.2 },
  arpeggio: { volume: 0.04, pan: -0.45 },
  bass: { volume: 0.13, pan: 0 },
};
