import { at, minBy, range } from '../../engine/core/lists';

/** Semitones above the key note. */
export const MODES = {
  ionian: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  aeolian: [0, 2, 3, 5, 7, 8, 10],
  phrygianDominant: [0, 1, 4, 5, 7, 8, 10],
  pentatonic: [0, 2, 4, 7, 9],
};

/** Pitches are MIDI numbers. A scale or a chord is a list of them, each of which stands for all its octaves. */
export type Pitches = readonly number[];

export const OCTAVE = 12;
export const TRITONE = 6;

/** The lowest note of the chord that all others keep close to. */
const CHORD_FLOOR = 53;

/** The first pitch from `floor` upward that is some octave of `pitch`. */
export function above(floor: number, pitch: number): number {
  return pitch - OCTAVE * Math.floor((pitch - floor) / OCTAVE);
}

export function isIn(pitches: Pitches, pitch: number): boolean {
  return pitches.some((other) => (pitch - other) % OCTAVE === 0);
}

/** Every note of a scale or a chord in a span of semitones, from low to high. */
export function ladderOf(pitches: Pitches, lowest: number, span: number): number[] {
  return range(span + 1)
    .map((rise) => lowest + rise)
    .filter((pitch) => isIn(pitches, pitch));
}

/** The root, third and fifth on a degree of the scale, counted from 0. */
export function triadOn(scale: Pitches, degree: number): number[] {
  return [0, 2, 4].map((rise) => at(scale, (degree + rise) % scale.length));
}

/** Leaves the root to the bass, for a seventh or a ninth that rubs against no other note. */
export function lushChordOn(scale: Pitches, degree: number): number[] {
  const triad = triadOn(scale, degree);
  const colour = [6, 8]
    .map((rise) => at(scale, (degree + rise) % scale.length))
    .find((pitch) => [-1, 1, TRITONE].every((rub) => !isIn(triad, pitch + rub)));
  return triad.with(0, colour ?? at(triad, 0));
}

/** The inversion that is nearest to the key's own chord. So from any chord to any other, no voice moves far. */
export function voicingOf(chord: Pitches, scale: Pitches): number[] {
  const home = ladderOf(triadOn(scale, 0), CHORD_FLOOR, OCTAVE - 1);
  const ladder = ladderOf(chord, CHORD_FLOOR - OCTAVE, 3 * OCTAVE);
  const inversions = range(ladder.length - 2).map((lowest) => ladder.slice(lowest, lowest + 3));
  const motion = (voices: number[]): number =>
    voices.reduce((sum, pitch, voice) => sum + (pitch - at(home, voice)) ** 2, 0);
  return minBy(inversions, motion) ?? home;
}
