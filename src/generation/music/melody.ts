import { opposite } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { isIn, type Pitches } from './harmony';
import { isStressed, type Onset, onsetsOf } from './rhythm';
import { sing, type NoteGoal } from './singer';

/** A bar of a tune, in rungs above and below its own middle. */
export type Motif = (Onset & { rung: number })[];

export type Sung = Onset & { pitch: number };

/** A bar to be sung: its motif, the rung that the motif is moved to, and what lies under it. */
export interface Measure {
  motif: Motif;
  height: number;
  chord: Pitches;
}

/** In rungs. Steps are sung more easily than leaps. */
const MOVES = [1, 1, 1, 1, 1, 1, 1, 0, 2, 2, 3];
const WIDEST_MOTIF = 4;
const TURNING_ODDS = 0.25;

/** A line runs on in one direction for a while, and turns back after a leap. */
export function inventMotif(random: Random, rhythms: readonly string[]): Motif {
  let [rung, way] = [0, random.side()];
  const onsets = onsetsOf(random.pick(rhythms));
  const rungs = onsets.map((_, index) => {
    if (index === 0) return rung;
    const move = index === 1 ? random.int(1, 2) : random.pick(MOVES);
    if (Math.abs(rung + way * move) > WIDEST_MOTIF) way = opposite(way);
    rung += way * move;
    if (move > 2 || random.chance(TURNING_ODDS)) way = opposite(way);
    return rung;
  });
  const middle = (Math.min(...rungs) + Math.max(...rungs)) / 2;
  return onsets.map((onset, index) => ({ ...onset, rung: at(rungs, index) - middle }));
}

/** Steps down to its last note. */
export function cadenceOf(rhythm: string): Motif {
  return onsetsOf(rhythm).map((onset, index, { length }) => ({ ...onset, rung: length - 1 - index }));
}

export function inverted(motif: Motif): Motif {
  return motif.map((note) => ({ ...note, rung: -note.rung }));
}

/** Fits motifs to their chords, so that the last note is one of `goal`. Gives the notes of each bar. */
export function phraseOf(measures: readonly Measure[], ladder: Pitches, goal: Pitches): Sung[][] {
  const wishes = measures.flatMap(({ motif, height, chord }, bar) =>
    motif.map((note): NoteGoal => ({ ...note, bar, chord, rung: height + note.rung })),
  );
  // The first two bars are settled alone, so that a question and its answer open alike.
  const opening = wishes.filter(({ bar }) => bar < 2);
  sing(opening, ladder).forEach((rung, index) => (at(opening, index).choices = [at(ladder, rung)]));
  at(wishes, -1).choices = ladder.filter((pitch) => isIn(goal, pitch));

  const rungs = sing(wishes, ladder);
  const notes = wishes.map((wish, index) => ({ ...wish, pitch: at(ladder, at(rungs, index)) }));
  return measures.map((_, index) => notes.filter(({ bar }) => bar === index));
}

/** Here and there a note gives its end to one that leads to the next. So a tune is known again, but not tired of. */
export function ornament(bar: readonly Sung[], ladder: Pitches, chord: Pitches, random: Random): Sung[] {
  return bar.flatMap((note, index) => {
    const steps = note.steps > 3 ? 2 : 1;
    const grace = { ...note, step: note.step + note.steps - steps, steps };
    const next = bar[index + 1];
    const isFree = next?.step === grace.step + steps && note.steps > 2 && !isStressed(grace);
    if (!isFree || !isIn(chord, note.pitch) || !isIn(chord, next.pitch) || random.chance(0.4)) return note;
    const [from, to] = [ladder.indexOf(note.pitch), ladder.indexOf(next.pitch)];
    const pitch = ladder[from === to ? from + 1 : (from + to) / 2];
    if (!pitch || Math.abs(from - to) > 2) return note;
    return [
      { ...note, steps: note.steps - steps },
      { ...grace, pitch },
    ];
  });
}
