import { at } from '../../engine/core/lists';
import { stream, type Random } from '../../engine/core/random';
import { arrange } from './arranger';
import { drumsOf } from './drummer';
import { BARS_PER_PHRASE, FORM, type Phrase } from './form';
import type { Pitches } from './harmony';
import type { Sung } from './melody';
import { Songbook } from './songbook';
import type { Note, Style, Theme } from './style';

/** MIDI numbers: from the F above middle C, to the B flat. */
const KEYS = [65, 70] as const;

/** The share by which a note's force varies, as no player strikes twice alike. */
const UNEVENNESS = 0.08;

/** An endless piece. Any bar can be asked for, and is the same every time. */
export class Piece {
  readonly style: Style;
  /** Beats a minute. */
  readonly tempo: number;
  /** The MIDI number of the key note. A seed's pieces share it, so that one leads into the next. */
  readonly key: number;
  readonly scale: Pitches;
  /** The tune of the last phrase that was asked for, as it is searched for whole. */
  private sung: { count: number; bars: Sung[][] } | undefined;
  private readonly songbook: Songbook;
  private readonly dice: (...name: (string | number)[]) => Random;

  constructor(
    readonly seed: string,
    readonly theme: Theme,
  ) {
    this.dice = (...name) => stream(seed, 'music', theme.name, ...name);
    this.style = theme.style;
    this.tempo = this.dice('tempo').int(...this.style.tempo);
    this.key = stream(seed, 'music', 'key').int(...KEYS);
    this.scale = this.style.mode.map((rise) => this.key + rise);
    this.songbook = new Songbook(this.dice, this.style, this.scale);
  }

  /** Seconds. */
  get barLength(): number {
    return (4 * 60) / this.tempo;
  }

  /** The degree, from 0, that a bar's chord stands on. */
  chordAt(index: number): number {
    const { phrase, round, bar } = placeOf(index);
    return at(this.songbook.chordsOf(phrase, round), bar);
  }

  bar(index: number): Note[] {
    const { style, scale } = this;
    const { phrase, round, bar, count } = placeOf(index);
    const isFirstHearing = FORM.findIndex(({ strain }) => strain === phrase.strain) + 1 >= count;
    if (this.sung?.count !== count)
      this.sung = { count, bars: this.songbook.tuneOf(phrase, round, isFirstHearing ? 0 : count) };
    const tune = phrase.singer ? at(this.sung.bars, bar) : [];
    const figures = this.dice('figures', phrase.strain, round);
    const random = this.dice('bar', index);
    const notes = arrange({
      style,
      scale,
      phrase,
      bar,
      tune,
      chord: this.chordAt(index),
      nextChord: this.chordAt(index + 1),
      bassline: figures.pick(style.basslines),
      arpeggio: figures.pick(style.arpeggios),
    });
    return [...notes, ...drumsOf(style.drums, phrase, bar, random)].map((note) => ({
      ...note,
      force: note.force * (1 + random.between(-UNEVENNESS, UNEVENNESS)),
    }));
  }
}

/** `count` is of the phrases before it, and `bar` is from its phrase's start. */
export function placeOf(index: number): { phrase: Phrase; round: number; count: number; bar: number } {
  const count = Math.floor(index / BARS_PER_PHRASE);
  const round = Math.floor(count / FORM.length);
  return { phrase: at(FORM, count % FORM.length), round, count, bar: index % BARS_PER_PHRASE };
}
