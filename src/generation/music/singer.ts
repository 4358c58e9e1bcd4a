import { at, minBy } from '../../engine/core/lists';
import { isIn, TRITONE, type Pitches } from './harmony';
import { isStressed, type Onset } from './rhythm';

/** A note as the tune would have it, before the chords have had their say. */
export interface NoteGoal extends Onset {
  bar: number;
  /** On the ladder of the notes that may be sung. */
  rung: number;
  chord: Pitches;
  /** The only pitches that it may have, as where a phrase ends. */
  choices?: Pitches;
}

/** What each fault costs a line. Those that are `barred` outweigh all the others. */
const COST = {
  barred: 1000,
  straying: 0.15,
  bareRoot: 0.4,
  bending: 1,
  turning: 1.5,
  gap: 0.7,
  abruptEnd: 3,
};

/** Semitones: a major sixth. */
const WIDEST_LEAP = 9;

/** The rungs of the line that keeps closest to the wishes and breaks no rule of melody, by Viterbi's search. */
export function sing(wishes: readonly NoteGoal[], ladder: Pitches): number[] {
  let lines = [{ cost: 0, rungs: [] as number[] }];
  wishes.forEach((wish, index) => {
    const before = wishes[index - 1];
    const isEdge = index === 0 || index === wishes.length - 1;
    lines = ladder.map((pitch, rung) => {
      const costAfter = ({ cost, rungs }: (typeof lines)[number]): number =>
        cost + (before ? costOfMove(ladder, before, at(rungs, -1), wish, rung) : 0);
      const best = minBy(lines, costAfter) ?? at(lines, 0);
      return { cost: costAfter(best) + costOfNote(wish, rung, pitch, isEdge), rungs: [...best.rungs, rung] };
    });
  });
  return minBy(lines, ({ cost }) => cost)?.rungs ?? [];
}

function costOfNote(wish: NoteGoal, rung: number, pitch: number, isEdge: boolean): number {
  const isClashing = (isEdge || isStressed(wish)) && !isIn(wish.chord, pitch);
  if (isClashing || wish.choices?.includes(pitch) === false) return COST.barred;
  // A tune that doubled the bass on every bar line would sound hollow.
  const isBare = wish.step === 0 && isIn(wish.chord.slice(0, 1), pitch);
  return COST.straying * (rung - wish.rung) ** 2 + (isBare ? COST.bareRoot : 0);
}

function costOfMove(ladder: Pitches, before: NoteGoal, from: number, wish: NoteGoal, to: number): number {
  const [left, reached] = [at(ladder, from), at(ladder, to)];
  const [move, leap] = [to - from, Math.abs(reached - left)];
  // A note outside its chord is reached and left by a step.
  const isPassing = !isIn(before.chord, left) || !isIn(wish.chord, reached);
  if (leap === TRITONE || leap > WIDEST_LEAP || (isPassing && Math.abs(move) !== 1)) return COST.barred;
  // One bar leads to the next by a step, and above all into a cadence.
  if (before.bar !== wish.bar)
    return (wish.choices ? COST.abruptEnd : COST.gap) * Math.abs(Math.abs(move) - 1);
  const wanted = wish.rung - before.rung;
  return COST.bending * Math.abs(move - wanted) + (Math.sign(move) === Math.sign(wanted) ? 0 : COST.turning);
}
