import { keysOf, range } from '../../src/engine/core/lists';
import { BARS_PER_PHRASE, FORM } from '../../src/generation/music/form';
import { Piece } from '../../src/generation/music/piece';
import { THEMES } from '../support/looks';

export const ROUND = FORM.length * BARS_PER_PHRASE;

/** Three rounds of four seeds' pieces, in every theme. */
export const SCORES = keysOf(THEMES).flatMap((theme) =>
  range(4).map((index) => {
    const piece = new Piece(`tune${index}`, THEMES[theme]);
    return { piece, name: `${theme} tune${index}`, bars: range(3 * ROUND).map((bar) => piece.bar(bar)) };
  }),
);

export const partOf = (notes, wanted) => notes.filter(({ part }) => part === wanted);

/** The pitches and rhythm of notes, however hard they are played. */
export const spell = (notes) => notes.map(({ step, steps, pitch }) => `${step}+${steps}:${pitch}`).join(' ');

/** Names every bar for which `isFaulty(notes, index, piece, bars)` holds. */
export function barsWhere(isFaulty) {
  return SCORES.flatMap(({ piece, name, bars }) =>
    bars.flatMap((notes, index) => (isFaulty(notes, index, piece, bars) ? [`${name}, bar ${index}`] : [])),
  );
}
