import { clamp } from '../../core/geometry';
import { at } from '../../core/lists';
import type { Random } from '../../core/random';

/** A note of a rhythm, in sixteenths. */
export interface Beat {
  step: number;
  steps: number;
  mark: string;
}

/** Degrees of the mode above the key note, before they are fitted to a chord. */
export type Motif = (Beat & { degree: number })[];

const RHYTHMS = [
  'x-x-x---x-x-x---',
  'x--x--x-x---x---',
  'x---x-x-x-----..',
  '..x-x-x-x---x-x-',
  'x--x--x---x-x-x-',
  'x-----x-x-x-x---',
  'x-x---x---x-x---',
];
const CLOSES = ['x-x-x-------....', 'x--x--x-----....', 'x---x---------..'];

/** Steps are sung more easily than leaps. */
const INTERVALS = [-1, -1, -1, 1, 1, 1, -2, 2, 2, 0, 3, -3];
const RANGE = { lowest: -2, highest: 8 };
const TRIAD = [0, 2, 4];

export function beatsOf(rhythm: string): Beat[] {
  return Array.from(rhythm.matchAll(/([^.-])-*/g), ({ 0: held, index }) => ({
    step: index,
    steps: held.length,
    mark: held.charAt(0),
  }));
}

export function inventMotif(random: Random, isClose = false): Motif {
  let degree = random.pick([0, 2, 4, 4]);
  let interval = 0;
  return beatsOf(random.pick(isClose ? CLOSES : RHYTHMS)).map((beat) => {
    degree = clamp(degree + interval, RANGE.lowest, RANGE.highest);
    // A leap is answered by a step back.
    interval = Math.abs(interval) > 2 ? -Math.sign(interval) : random.pick(INTERVALS);
    return { ...beat, degree };
  });
}

/** The same tune with one small change, so that it is known again but not tired of. */
export function vary(motif: Motif, random: Random): Motif {
  const index = random.int(1, motif.length - 1);
  const note = at(motif, index);
  const neighbour = { ...note, degree: note.degree + random.side() };
  const half = Math.floor(note.steps / 2);
  if (half < 2) return motif.with(index, neighbour);
  return motif.toSpliced(
    index,
    1,
    { ...note, steps: half },
    { ...neighbour, step: note.step + half, steps: note.steps - half },
  );
}

/** Notes that are stressed or long move to the nearest note of the chord. The rest pass between them. */
export function overChord(motif: Motif, chord: number): Motif {
  const isInChord = (degree: number): boolean => TRIAD.includes((((degree - chord) % 7) + 7) % 7);
  return motif.map((note) => {
    if (note.step % 8 !== 0 && note.steps < 4) return note;
    return {
      ...note,
      degree: note.degree + ([0, -1, 1].find((shift) => isInChord(note.degree + shift)) ?? 0),
    };
  });
}
