import { at } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { ARCHES, BARS_PER_PHRASE, type Phrase } from './form';
import { isIn, ladderOf, triadOn, type Pitches } from './harmony';
import { cadenceOf, inventMotif, inverted, ornament, phraseOf, type Sung } from './melody';
import { CADENCES, GAITS, TAILS } from './rhythm';
import type { Style } from './style';

/** Semitones under the key note at which the tune's range begins, and how far it goes from there. */
const RANGE = { below: 5, span: 21 };

/** A piece's chords and tunes. Its motifs stay; each round brings new chords to the verse, and a new bridge. */
export class Songbook {
  private readonly ladder: Pitches;

  constructor(
    private readonly dice: (...name: (string | number)[]) => Random,
    private readonly style: Style,
    private readonly scale: Pitches,
  ) {
    const key = at(scale, 0);
    const sung = (style.tuneMode ?? style.mode).map((rise) => key + rise);
    this.ladder = ladderOf(sung, key - RANGE.below, RANGE.span);
  }

  /** The degree, from 0, that each bar's chord stands on. */
  chordsOf({ strain, isAnswer }: Phrase, round: number): number[] {
    const choruses = this.dice('chords').shuffled(this.style.choruses);
    const chords = {
      verse: at(this.dice('chords').shuffled(this.style.verses), round % this.style.verses.length),
      chorus: at(choruses, 0),
      bridge: at(choruses, 1 + (round % (choruses.length - 1))),
    };
    return halfOf(chords[strain], isAnswer).map((degree) => degree - 1);
  }

  /** The notes of each bar. `variation` is 0 where a tune is first heard, and another number at each return. */
  tuneOf(phrase: Phrase, round: number, variation: number): Sung[][] {
    const { ladder, scale, style } = this;
    const { strain, isAnswer } = phrase;
    const key = at(scale, 0);
    const random = this.dice(strain, strain === 'bridge' ? round : 0);
    const anew = this.dice('variation', variation, Number(isAnswer));
    const gait = GAITS[strain === 'chorus' ? style.chorusGait : style.verseGait];

    // The bridge is made of the verse's motif, upside down.
    const motif =
      strain === 'bridge' ? inverted(inventMotif(this.dice('verse', 0), gait)) : inventMotif(random, gait);
    const tail = inventMotif(random, TAILS);
    const heights = halfOf(random.pick(ARCHES[strain]), isAnswer);
    const turn = inventMotif(variation > 0 && strain === 'verse' ? anew : random, GAITS[style.verseGait]);
    const cadence = cadenceOf(isAnswer ? at(CADENCES, 0) : anew.pick(CADENCES));
    const motifs = [
      motif,
      strain === 'verse' ? tail : motif,
      isAnswer || strain !== 'verse' ? turn : motif,
      cadence,
    ];

    const chords = this.chordsOf(phrase, round).map((degree) => triadOn(scale, degree));
    const rungsPerDegree = (style.tuneMode ?? scale).length / scale.length;
    const measures = chords.map((chord, bar) => ({
      chord,
      motif: at(motifs, bar),
      height: ladder.indexOf(key) + at(heights, bar) * rungsPerDegree,
    }));
    const goal = isAnswer ? [key] : at(chords, -1).filter((pitch) => !isIn([key], pitch));
    return phraseOf(measures, ladder, goal).map((notes, bar) =>
      variation > 0 && bar > 0 ? ornament(notes, ladder, at(chords, bar), anew) : notes,
    );
  }
}

/** The question's or the answer's half of a strain that is written as a digit a bar. */
function halfOf(digits: string, isAnswer: boolean): number[] {
  return Array.from(digits, Number).splice(isAnswer ? BARS_PER_PHRASE : 0, BARS_PER_PHRASE);
}
