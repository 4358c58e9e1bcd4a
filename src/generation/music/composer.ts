import { at, keysOf } from '../../core/lists';
import { stream } from '../../core/random';
import { beatsOf, inventMotif, overChord, vary, type Motif } from './melody';
import { STYLES, type Drum, type Instrument, type Style, type Theme } from './styles';

export const STEPS_PER_BAR = 16;
export const BARS_PER_PHRASE = 4;

export interface Note {
  part: 'lead' | 'chords' | 'arpeggio' | 'bass' | 'drums';
  voice: Instrument | Drum;
  /** In sixteenths from the start of its bar. */
  step: number;
  steps: number;
  /** A MIDI number. A drum has none. */
  pitch: number | null;
  /** It is played only in a fight. */
  thickens: boolean;
}

/** Phrases by the tune that they sing. In a rest the arpeggio takes over from the lead. */
const FORM = ['verse', 'verse', 'chorus', 'verse', 'rest', 'chorus', 'chorus', 'rest'] as const;
type Section = (typeof FORM)[number];

const FIGHT_DRUMS: Style['drums'] = {
  kick: '..........x....x',
  snare: '....x..x....x...',
  hat: 'x...x...x...x...',
};
const FILL = '............xxxx';
const ARPEGGIOS = [
  [0, 2, 4, 7, 4, 2, 4, 2],
  [0, 4, 2, 4, 7, 4, 2, 4],
  [7, 4, 2, 0, 2, 4, 2, 4],
];

/** An endless piece. Any bar can be asked for, and is the same every time. */
export class Piece {
  readonly style: Style;
  readonly tempo: number;
  /** The MIDI number of the key note. A seed's pieces share it, so that one leads into the next. */
  readonly key: number;
  private readonly sections: Readonly<Record<Section, { chords: readonly number[]; tune: Motif[] }>>;
  private readonly bassline: string;
  private readonly arpeggio: readonly number[];

  constructor(
    private readonly seed: string,
    readonly theme: Theme,
  ) {
    const random = stream(seed, 'music', theme);
    this.style = STYLES[theme];
    this.tempo = random.int(...this.style.tempo);
    this.key = stream(seed, 'music', 'key').int(57, 63);
    this.bassline = random.pick(this.style.basslines);
    this.arpeggio = random.pick(ARPEGGIOS);

    const progressions = random.shuffled(this.style.progressions);
    // A call, its answer, the call again, and a close.
    const tune = (lift: number): Motif[] => {
      const call = inventMotif(random);
      const bars = [call, inventMotif(random), call, inventMotif(random, true)];
      return bars.map((motif) => motif.map((note) => ({ ...note, degree: note.degree + lift })));
    };
    this.sections = {
      verse: { chords: at(progressions, 0), tune: tune(0) },
      chorus: { chords: at(progressions, 1), tune: tune(2) },
      rest: { chords: at(progressions, 2), tune: [] },
    };
  }

  bar(index: number): Note[] {
    const { style } = this;
    const [phrase, bar] = [Math.floor(index / BARS_PER_PHRASE), index % BARS_PER_PHRASE];
    const section = at(FORM, phrase % FORM.length);
    const { chords, tune } = this.sections[section];
    const chord = at(chords, bar);
    // The upper degrees are played an octave down, to keep the chords close together.
    const root = chord > 3 ? chord - 7 : chord;
    const note = (
      part: Note['part'],
      voice: Note['voice'],
      step: number,
      steps: number,
      degree: number | null,
      thickens = false,
    ): Note => ({
      part,
      voice,
      step,
      steps,
      pitch: degree === null ? null : this.pitchOf(degree),
      thickens,
    });

    // A phrase always opens as it first did. What follows is varied anew each time.
    const motif = tune[bar] ?? [];
    const sung =
      phrase === 0 || bar === 0 || motif.length === 0
        ? motif
        : vary(motif, stream(this.seed, 'music', this.theme, index));
    const kit = (drums: Style['drums'], thickens: boolean): Note[] =>
      keysOf(drums as Record<Drum, string>).flatMap((drum) =>
        beatsOf(drums[drum] ?? '').map(({ step }) => note('drums', drum, step, 1, null, thickens)),
      );

    return [
      ...overChord(sung, chord).map(({ step, steps, degree }) =>
        note('lead', style.lead, step, steps, degree + 7),
      ),
      ...[0, 2, 4].map((third) => note('chords', style.chords, 0, STEPS_PER_BAR, root + third)),
      ...this.arpeggio.map((rise, eighth) =>
        note('arpeggio', style.arpeggio, 2 * eighth, 2, root + rise, section === 'verse'),
      ),
      ...beatsOf(this.bassline).map(({ step, steps, mark }) =>
        note('bass', style.bass, step, steps, root - 14 + (mark === 'o' ? 7 : mark === '5' ? 4 : 0)),
      ),
      ...kit(style.drums, section === 'rest' && bar < 2),
      ...kit(FIGHT_DRUMS, true),
      ...(bar === BARS_PER_PHRASE - 1 && phrase % 2 === 1 ? kit({ tom: FILL }, false) : []),
    ];
  }

  private pitchOf(degree: number): number {
    const octave = Math.floor(degree / 7);
    return this.key + 12 * octave + at(this.style.mode, degree - 7 * octave);
  }
}
