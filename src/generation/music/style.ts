import type { GAITS } from './rhythm';

export type Instrument =
  | 'flute'
  | 'pulse'
  | 'horn'
  | 'reed'
  | 'keys'
  | 'marimba'
  | 'bell'
  | 'harp'
  | 'strings'
  | 'choir'
  | 'roundBass'
  | 'sawBass';

export type Drum = 'kick' | 'snare' | 'rim' | 'hat' | 'shaker' | 'tom' | 'cymbal';

/** Rhythms, in which `x` is a full stroke and `o` a soft one. */
export type Kit = Partial<Record<Drum, string>>;

/** What a piece is composed from. Its name salts the seed. */
export interface Theme {
  name: string;
  style: Style;
}

/** What a theme keeps, whatever the seed. */
export interface Style {
  mode: readonly number[];
  /** The part of the mode that the tune keeps to, if not all of it. */
  tuneMode?: readonly number[];
  /** Beats a minute. */
  tempo: readonly [number, number];
  /** The share of a sixteenth by which every other one comes late. */
  swing: number;
  /** How much the room resounds, from 0 to 1. */
  space: number;
  /** Eight bars each, as the degrees of their chords from 1. The fourth is away from home, and the last is home. */
  verses: readonly string[];
  choruses: readonly string[];
  /** Whether chords take sevenths and ninths. */
  isLush: boolean;
  verseGait: keyof typeof GAITS;
  chorusGait: keyof typeof GAITS;
  band: Record<'lead' | 'second' | 'chords' | 'arpeggio' | 'bass', Instrument>;
  /** The rhythm of the chords. Without one, each is held for its bar. */
  strum?: string;
  /** Rhythms whose marks count up through the notes of the chord. */
  arpeggios: readonly string[];
  /** Rhythms in which `x` is the root, `5` the fifth, `8` the octave and `>` a step toward the next root. */
  basslines: readonly string[];
  /** Light passages have only the first two. */
  drums: Kit;
}

/** Each has all the notes of the one before it, and more. */
export const Intensity = { Hushed: 0, Calm: 1, Fight: 2, Chain: 3 } as const;
export type Intensity = (typeof Intensity)[keyof typeof Intensity];

export type Part = 'lead' | 'harmony' | 'chords' | 'arpeggio' | 'bass' | 'riff';

interface Stroke {
  /** In sixteenths from the start of its bar. */
  step: number;
  steps: number;
  /** How hard it is played, where 1 is usual. */
  force: number;
  /** The quietest intensity that it is played in. */
  intensity: Intensity;
}

/** A pitch is a MIDI number. */
export type Note = Stroke &
  ({ part: Part; voice: Instrument; pitch: number } | { part: 'drums'; voice: Drum });
