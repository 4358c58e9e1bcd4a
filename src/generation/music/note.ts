import type { Drum, Instrument } from './style';

/** Each has all the notes of the one before it, and more. */
export const Mood = { Hushed: 0, Calm: 1, Fight: 2 } as const;
export type Mood = (typeof Mood)[keyof typeof Mood];

export type Part = 'lead' | 'harmony' | 'chords' | 'arpeggio' | 'bass' | 'riff';

interface Stroke {
  /** In sixteenths from the start of its bar. */
  step: number;
  steps: number;
  /** How hard it is played, where 1 is usual. */
  force: number;
  /** The quietest mood that it is played in. */
  mood: Mood;
}

/** A pitch is a MIDI number. */
export type Note = Stroke &
  ({ part: Part; voice: Instrument; pitch: number } | { part: 'drums'; voice: Drum });
