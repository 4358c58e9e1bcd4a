import { at } from '../../engine/core/lists';
import { BARS_PER_PHRASE, Energy, type Phrase } from './form';
import { above, ladderOf, lushChordOn, OCTAVE, type Pitches, triadOn, voicingOf } from './harmony';
import type { Sung } from './melody';
import { isStressed, type Onset, onsetsOf, STEPS_PER_BAR } from './rhythm';
import { type Instrument, Intensity, type Note, type Part, type Style } from './style';

/** All that the players need to know of one bar. */
export interface Chart {
  style: Style;
  scale: Pitches;
  phrase: Phrase;
  /** From the start of the phrase. */
  bar: number;
  /** The degrees, from 0, of its chord and of the next bar's. */
  chord: number;
  nextChord: number;
  tune: readonly Sung[];
  bassline: string;
  arpeggio: string;
}

/** The lowest pitch of each part. */
const FLOOR = { bass: 34, riff: 46, arpeggio: 60 };
const HELD = 'x'.padEnd(STEPS_PER_BAR, '-');
const RIFF = 'x.x5.x5.x.x5.x5.';
/** Semitones. */
const FIFTH = 7;
const RUB = 2;

/** The notes of everyone but the drummer. */
export function arrange(chart: Chart): Note[] {
  return [tuneOf, chordsOf, arpeggioOf, bassOf, riffOf].flatMap((part) => part(chart));
}

/** At the climax, and in a long chain, a second voice joins the stressed notes, a third to a sixth below. */
function tuneOf({ style: { band }, scale, chord, tune, phrase: { singer, energy } }: Chart): Note[] {
  if (!singer) return [];
  const under = (pitch: number): number => at(ladderOf(triadOn(scale, chord), pitch - 9, 6), -1);
  return [
    ...tune.map((note) => noteOf('lead', band[singer], note, note.pitch, Intensity.Calm)),
    ...tune
      .filter(isStressed)
      .map((note) =>
        noteOf(
          'harmony',
          band.second,
          note,
          under(note.pitch),
          energy === Energy.Climax ? Intensity.Calm : Intensity.Chain,
        ),
      ),
  ];
}

function chordsOf({ style, scale, chord, phrase, bar }: Chart): Note[] {
  const isHome = phrase.isAnswer && bar === BARS_PER_PHRASE - 1;
  const voicing = voicingOf((style.isLush && !isHome ? lushChordOn : triadOn)(scale, chord), scale);
  return onsetsOf(style.strum ?? HELD).flatMap((onset) =>
    voicing.map((pitch) => noteOf('chords', style.band.chords, onset, pitch, Intensity.Hushed)),
  );
}

/** It never rubs against the tune, and in a light passage it speaks only while the tune holds its last note. */
function arpeggioOf({ style, scale, chord, phrase: { energy }, bar, tune, arpeggio }: Chart): Note[] {
  const ladder = ladderOf(triadOn(scale, chord), FLOOR.arpeggio, 2 * OCTAVE);
  return onsetsOf(arpeggio).flatMap((onset) => {
    const isHeard = energy !== Energy.Light || (bar === BARS_PER_PHRASE - 1 && onset.step >= 4);
    const pitch = at(ladder, Number(onset.mark));
    const sung = tune.findLast(({ step }) => step <= onset.step);
    if (sung && Math.abs(sung.pitch - pitch) <= RUB) return [];
    const note = noteOf(
      'arpeggio',
      style.band.arpeggio,
      onset,
      pitch,
      isHeard ? Intensity.Hushed : Intensity.Fight,
    );
    return energy === Energy.Resting ? { ...note, force: 1.5 * note.force } : note;
  });
}

function bassOf({ style, scale, chord, nextChord, phrase, bar, bassline }: Chart): Note[] {
  const [root, next] = [above(FLOOR.bass, at(scale, chord)), above(FLOOR.bass, at(scale, nextChord))];
  const steps = ladderOf(scale, next - OCTAVE, 2 * OCTAVE);
  const leading = at(steps, steps.indexOf(next) + (root > next ? 1 : -1));
  // A step into every bar would be fussy.
  const isLeading = bar % 2 === 1 && leading !== root;
  const pitches: Record<string, number> = {
    5: root + FIFTH,
    8: root + OCTAVE,
    '>': isLeading ? leading : root,
  };
  return onsetsOf(phrase.energy === Energy.Resting ? HELD : bassline).map((onset) =>
    noteOf('bass', style.band.bass, onset, pitches[onset.mark] ?? root, Intensity.Hushed),
  );
}

function riffOf({ scale, chord }: Chart): Note[] {
  const root = above(FLOOR.riff, at(scale, chord));
  return onsetsOf(RIFF).map((onset) =>
    noteOf('riff', 'sawBass', onset, root + (onset.mark === '5' ? FIFTH : 0), Intensity.Fight),
  );
}

function noteOf(part: Part, voice: Instrument, onset: Onset, pitch: number, intensity: Intensity): Note {
  return {
    part,
    voice,
    step: onset.step,
    steps: onset.steps,
    pitch,
    intensity,
    force: isStressed(onset) ? 1 : 0.82,
  };
}
