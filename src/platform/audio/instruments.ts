import { range } from '../../engine/core/lists';
import type { Drum, Instrument, Part } from '../../generation/music/style';
import type { Tone } from './tones';

export interface Timbre {
  /** The strength of each harmonic, from the first. */
  harmonics: readonly number[];
  /** The filter's cut-off as a multiple of the pitch: when a note starts, and once it has settled. */
  brightness: readonly [number, number];
  /** Seconds: to rise, to settle most of the way to `sustain`, and to die away once let go. */
  envelope: readonly [attack: number, decay: number, release: number];
  /** A share of its peak. */
  sustain: number;
  /** Cents by which a second, softer oscillator is out of tune. */
  chorus?: number;
  /** Cents by which a long note comes to waver. */
  vibrato?: number;
  /** Evens out the loudness of the instruments. */
  volume: number;
}

const SAW = range(16).map((index) => 1 / (index + 1));
const HOLLOW = SAW.map((strength, index) => (index % 2 === 0 ? strength : strength / 4));

export const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  flute: {
    harmonics: [1, 0.3, 0.14, 0.04],
    brightness: [6, 4],
    envelope: [0.04, 0.4, 0.14],
    sustain: 0.8,
    vibrato: 13,
    volume: 0.9,
  },
  pulse: {
    harmonics: HOLLOW,
    brightness: [8, 3.5],
    envelope: [0.012, 0.3, 0.1],
    sustain: 0.6,
    vibrato: 12,
    volume: 1,
  },
  horn: {
    harmonics: SAW,
    brightness: [1.2, 3.2],
    envelope: [0.05, 0.2, 0.18],
    sustain: 0.85,
    vibrato: 8,
    volume: 0.75,
  },
  reed: {
    harmonics: SAW,
    brightness: [7, 4],
    envelope: [0.015, 0.25, 0.1],
    sustain: 0.65,
    chorus: 9,
    vibrato: 14,
    volume: 0.8,
  },
  keys: {
    harmonics: [1, 0.45, 0.12, 0.16, 0.02, 0.04, 0.06],
    brightness: [9, 2.5],
    envelope: [0.006, 0.9, 0.22],
    sustain: 0.25,
    chorus: 5,
    volume: 1.05,
  },
  marimba: {
    harmonics: [1, 0.08, 0, 0.4, 0, 0, 0, 0, 0, 0.06],
    brightness: [9, 1.5],
    envelope: [0.004, 0.35, 0.35],
    sustain: 0.05,
    volume: 1.7,
  },
  bell: {
    harmonics: [1, 0.25, 0.22, 0, 0, 0.1],
    brightness: [8, 2.5],
    envelope: [0.005, 0.9, 0.7],
    sustain: 0.1,
    chorus: 6,
    volume: 1.1,
  },
  harp: { harmonics: SAW, brightness: [6, 1.4], envelope: [0.005, 0.45, 0.45], sustain: 0.1, volume: 1.3 },
  strings: {
    harmonics: SAW,
    brightness: [2.5, 5],
    envelope: [0.3, 1.2, 0.5],
    sustain: 0.8,
    chorus: 10,
    volume: 0.65,
  },
  choir: {
    harmonics: [1, 0.5, 0.45, 0.15, 0.05],
    brightness: [2, 5],
    envelope: [0.35, 1.2, 0.6],
    sustain: 0.85,
    chorus: 9,
    volume: 0.65,
  },
  // The harmonics carry a bass through speakers that are too small for its root.
  roundBass: {
    harmonics: [1, 0.6, 0.3, 0.14, 0.06],
    brightness: [9, 4],
    envelope: [0.01, 0.7, 0.09],
    sustain: 0.5,
    volume: 1,
  },
  sawBass: { harmonics: SAW, brightness: [14, 4], envelope: [0.006, 0.22, 0.06], sustain: 0.6, volume: 1.25 },
};

export const DRUMS: Readonly<Record<Drum, readonly Tone[]>> = {
  kick: [
    { wave: 'sine', from: 105, to: 44, length: 0.17, volume: 0.22 },
    { wave: 'triangle', from: 280, to: 90, length: 0.03, volume: 0.09 },
  ],
  snare: [
    { wave: 'noise', from: 2400, to: 1500, length: 0.16, volume: 0.22 },
    { wave: 'triangle', from: 220, to: 160, length: 0.08, volume: 0.1 },
  ],
  rim: [
    { wave: 'noise', from: 1700, length: 0.04, volume: 0.2 },
    { wave: 'triangle', from: 520, to: 420, length: 0.035, volume: 0.1 },
  ],
  hat: [{ wave: 'noise', from: 7500, length: 0.06, volume: 0.08, pan: 0.3 }],
  shaker: [{ wave: 'noise', from: 5500, length: 0.07, volume: 0.045, attack: 0.014, pan: -0.3 }],
  tom: [
    { wave: 'sine', from: 175, to: 95, length: 0.17, volume: 0.14, pan: -0.15 },
    { wave: 'noise', from: 800, to: 300, length: 0.05, volume: 0.12 },
  ],
  cymbal: [{ wave: 'noise', from: 6500, to: 4500, length: 1.5, volume: 0.055, pan: 0.2 }],
};

/** How loud each part is, where it stands from left to right, and how far to each side its notes are spread. */
export const MIX: Readonly<Record<Part, { volume: number; pan: number; spread: number; echoes?: true }>> = {
  lead: { volume: 0.08, pan: 0.05, spread: 0, echoes: true },
  harmony: { volume: 0.04, pan: 0.4, spread: 0 },
  chords: { volume: 0.026, pan: 0, spread: 0.65 },
  arpeggio: { volume: 0.034, pan: -0.25, spread: 0.3, echoes: true },
  bass: { volume: 0.058, pan: 0, spread: 0 },
  riff: { volume: 0.036, pan: 0.3, spread: 0.15 },
};
