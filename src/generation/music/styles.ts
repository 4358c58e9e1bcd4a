import type { Biome } from '../world/world';

export type Theme = Biome | 'menu' | 'serpent' | 'puzzle' | 'arena';
export type Instrument =
  'pulse' | 'flute' | 'bell' | 'pluck' | 'reed' | 'strings' | 'organ' | 'roundBass' | 'sawBass';
export type Drum = 'kick' | 'snare' | 'hat' | 'tom';

/** Semitones above the key note. */
const MODES = {
  ionian: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  aeolian: [0, 2, 3, 5, 7, 8, 10],
} as const;

/** Rhythms are a bar of sixteenths: `x` starts a note, `-` holds it and `.` rests. In a bass, `o` is the octave and `5` the fifth. */
export interface Style {
  mode: readonly number[];
  /** Beats a minute. */
  tempo: readonly [number, number];
  /** Four bars each, as degrees of the mode from 0. None lands on the mode's diminished chord. */
  progressions: readonly (readonly number[])[];
  lead: Instrument;
  chords: Instrument;
  arpeggio: Instrument;
  bass: Instrument;
  basslines: readonly string[];
  drums: Partial<Record<Drum, string>>;
  /** The share of a sixteenth by which every other one comes late. */
  swing: number;
}

export const STYLES: Readonly<Record<Theme, Style>> = {
  city: {
    mode: MODES.dorian,
    tempo: [108, 118],
    progressions: [
      [0, 3, 0, 4],
      [0, 2, 3, 3],
      [2, 6, 3, 0],
      [3, 4, 0, 6],
    ],
    lead: 'pulse',
    chords: 'organ',
    arpeggio: 'pluck',
    bass: 'sawBass',
    basslines: ['x-.x..o.x-.5..o.', 'x-..x.o..x-.5-o.'],
    drums: { kick: 'x.....x.x.......', snare: '....x.......x...', hat: '..x...x...x...xx' },
    swing: 0.18,
  },
  nature: {
    mode: MODES.mixolydian,
    tempo: [98, 108],
    progressions: [
      [0, 6, 3, 0],
      [0, 3, 4, 3],
      [5, 3, 0, 6],
      [3, 0, 1, 4],
    ],
    lead: 'flute',
    chords: 'strings',
    arpeggio: 'pluck',
    bass: 'roundBass',
    basslines: ['x--.5-..x--.5-o.', 'x--...5-x--...5-'],
    drums: { kick: 'x.......x.......', tom: '......x.....x...', hat: '..x...x...x...x.' },
    swing: 0.1,
  },
  mountains: {
    mode: MODES.lydian,
    tempo: [84, 94],
    progressions: [
      [0, 1, 0, 1],
      [0, 4, 5, 1],
      [5, 2, 0, 1],
      [0, 2, 1, 4],
    ],
    lead: 'bell',
    chords: 'strings',
    arpeggio: 'flute',
    bass: 'roundBass',
    basslines: ['x-----5-x-----..', 'x-------5---o---'],
    drums: { kick: 'x.........x.....', hat: '....x.......x...' },
    swing: 0,
  },
  caverns: {
    mode: MODES.aeolian,
    tempo: [72, 82],
    progressions: [
      [0, 5, 0, 6],
      [0, 3, 5, 4],
      [5, 3, 0, 0],
      [3, 0, 6, 4],
    ],
    lead: 'pluck',
    chords: 'organ',
    arpeggio: 'bell',
    bass: 'roundBass',
    basslines: ['x-----..x-5-----', 'x--.x-------5---'],
    drums: { kick: 'x..x............', tom: '........x.....x.' },
    swing: 0,
  },
  serpent: {
    mode: MODES.phrygian,
    tempo: [140, 150],
    progressions: [
      [0, 1, 0, 6],
      [0, 0, 5, 1],
      [3, 1, 0, 0],
      [5, 6, 1, 0],
    ],
    lead: 'reed',
    chords: 'organ',
    arpeggio: 'pulse',
    bass: 'sawBass',
    basslines: ['x.x.o.x.x.x.o.5.', 'x.xxo.x.x.xx5.o.'],
    drums: {
      kick: 'x...x...x...x...',
      snare: '....x.......x...',
      tom: '..........x...x.',
      hat: '..x...x...x...x.',
    },
    swing: 0,
  },
  menu: {
    mode: MODES.ionian,
    tempo: [78, 86],
    progressions: [
      [0, 5, 3, 4],
      [3, 0, 4, 5],
      [0, 2, 3, 3],
      [5, 3, 0, 4],
    ],
    lead: 'flute',
    chords: 'strings',
    arpeggio: 'bell',
    bass: 'roundBass',
    basslines: ['x-------5-----..', 'x-----..x---5---'],
    drums: { kick: 'x.......x.......', hat: '....x.......x...' },
    swing: 0.08,
  },
  puzzle: {
    mode: MODES.dorian,
    tempo: [72, 80],
    progressions: [
      [0, 3, 0, 3],
      [2, 1, 0, 0],
      [3, 6, 2, 4],
      [0, 4, 3, 6],
    ],
    lead: 'bell',
    chords: 'organ',
    arpeggio: 'pluck',
    bass: 'roundBass',
    basslines: ['x-----.5--..o---', 'x-------..5-x---'],
    drums: { kick: 'x......x..x.....', hat: '..x.x.x...x.x.x.' },
    swing: 0.28,
  },
  arena: {
    mode: MODES.aeolian,
    tempo: [122, 130],
    progressions: [
      [0, 5, 2, 6],
      [0, 0, 3, 5],
      [5, 6, 0, 0],
      [3, 5, 0, 4],
    ],
    lead: 'pulse',
    chords: 'strings',
    arpeggio: 'pluck',
    bass: 'sawBass',
    basslines: ['..x-..o-..x-..o-', 'x.x...o.x.x..5o.'],
    drums: { kick: 'x...x...x...x...', snare: '....x.......x...', hat: '..x...x...x...x.' },
    swing: 0,
  },
};
