import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { ladderOf, MODES, OCTAVE } from '../../generation/music/harmony';
import { Band } from './band';
import { Conductor } from './conductor';
import { Mixer, type Volumes } from './mixer';
import { type Sound, SOUNDS } from './sounds';
import { Synth } from './synth';
import type { Effect } from './tones';

/** How far each playing strays, so that a repeat does not grate: shares of a pitch and a volume, and semitones. */
const VARIETY = { tune: 0.06, volume: 0.12, chime: 0.06 };
/** Seconds within which a sound is not played twice, and within which it counts as a run. */
const CROWDING = 0.04;
const RUN = 0.6;
/** Seconds. A sound that was due at once would lose its attack, and click. */
const HEAD_START = 0.008;
/** A MIDI number, for when there is no music to follow. */
const PLAIN_KEY = 67;

/** All that makes sound, on any audio context: the page's, or one that renders to a file. */
export class SoundSystem {
  readonly mixer: Mixer;
  readonly conductor: Conductor;
  private readonly synth: Synth;
  private readonly random = stream('', 'sounds');
  private readonly played = new Map<Effect, { time: number; run: number }>();

  constructor(
    private readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    this.mixer = new Mixer(context, volumes);
    this.synth = new Synth(context);
    this.conductor = new Conductor(new Band(this.synth, this.mixer));
  }

  /** `rise` is in semitones. */
  play(sound: Sound, rise = 0): void {
    const { synth, mixer } = this;
    const time = this.context.currentTime + HEAD_START;
    const effect = typeof sound === 'string' ? SOUNDS[sound] : sound;
    const { rises = [0], isFanfare = false } = effect;
    const last = this.played.get(effect);
    if (last && time < last.time + CROWDING) return;
    const run = last && time < last.time + RUN ? last.run + 1 : 0;
    this.played.set(effect, { time, run });

    const semitones = (effect.climbs ? this.semitonesUp(rise) : rise) + at(rises, run % rises.length);
    const stray = (most: number): number => this.random.between(-most, most);
    const sweep = 2 ** (semitones / 12) * (1 + stray(VARIETY.tune));
    for (const part of effect) {
      const volume = part.volume * (1 + stray(VARIETY.volume));
      const playing = { time: time + (part.delay ?? 0), volume, pan: 0, output: mixer.effects };
      if ('wave' in part) {
        synth.sweep(part, sweep, playing);
      } else {
        const pitch = this.pitchOf(part.semitone + semitones, isFanfare) + stray(VARIETY.chime);
        synth.sing(part.voice, pitch, part.length, playing);
      }
    }
    if (isFanfare) mixer.duck(time, Math.max(...effect.map(({ delay = 0, length }) => delay + length)));
  }

  /** So many notes up the scale from the key note. After two octaves it begins again. */
  private semitonesUp(notes: number): number {
    const { key = 0, scale = MODES.ionian } = this.conductor.piece ?? {};
    const ladder = ladderOf(scale, key, 2 * OCTAVE - 1);
    return at(ladder, notes % ladder.length) - key;
  }

  /** A chime bends down to the music's mode. A fanfare keeps its own, as the music stands back for it. */
  private pitchOf(semitone: number, isFanfare: boolean): number {
    const { piece } = this.conductor;
    const pitch = (piece?.key ?? PLAIN_KEY) + semitone;
    return piece && !isFanfare ? at(ladderOf(piece.scale, pitch - 2, 2), -1) : pitch;
  }
}
