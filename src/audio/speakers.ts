import { stream } from '../core/random';
import type { GameEvent } from '../simulation/events';
import { Band } from './band';
import { Conductor, type Cue } from './conductor';
import { SOUNDS, type Sound } from './sounds';
import { Synth } from './synth';

/** The share by which a sound's pitch varies, so that repeating it does not grate. */
const DETUNE = 0.04;

/** Seconds within which a sound is not played twice. */
const CROWDING = 0.04;

export class Speakers {
  isMuted = false;
  private audio: { context: AudioContext; synth: Synth; conductor: Conductor } | undefined;
  private readonly random = stream('', 'sounds');
  private readonly lastPlayed = new Map<Sound, number>();

  constructor() {
    // Browsers allow sound only after an input, and may take it away again at any time.
    for (const type of ['keydown', 'pointerup']) addEventListener(type, () => this.wake(), { capture: true });
  }

  react(event: GameEvent): void {
    const sound = soundOf(event);
    if (sound) this.play(sound);
  }

  /** To be called on every frame for as long as there is to be music. */
  accompany(cue: Cue): void {
    if (this.audio?.context.state === 'running')
      this.audio.conductor.keepTime(this.audio.context.currentTime, cue);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    if (isMuted) void this.audio?.context.suspend();
    else this.wake();
  }

  play(sound: Sound): void {
    // What cannot be played now is dropped, or it would all come in a burst later.
    if (this.audio?.context.state !== 'running') return;
    const { context, synth } = this.audio;
    if (context.currentTime < (this.lastPlayed.get(sound) ?? -Infinity) + CROWDING) return;
    this.lastPlayed.set(sound, context.currentTime);
    const tune = 1 + this.random.between(-DETUNE, DETUNE);
    for (const tone of SOUNDS[sound]) synth.play(tone, tune);
  }

  private wake(): void {
    if (this.isMuted) return;
    if (!this.audio) {
      const context = new AudioContext();
      const synth = new Synth(context);
      this.audio = { context, synth, conductor: new Conductor(new Band(synth)) };
    }
    // A refusal leaves the game silent until the next input tries again.
    if (this.audio.context.state !== 'running') this.audio.context.resume().catch(() => undefined);
  }
}

function soundOf(event: GameEvent): Sound | null {
  switch (event.kind) {
    case 'jump':
    case 'wallJump':
    case 'land':
      return event.who === 'player' ? event.kind : null;
    case 'hit':
      return event.who === 'player' ? 'hurt' : 'hit';
    case 'death':
      return event.who === 'player' ? 'die' : 'kill';
    case 'serpent':
      return `serpent ${event.deed}`;
    case 'notice':
      return event.who === 'yellow' ? null : 'notice';
    case 'select':
    case 'nextGear':
      return 'menuMove';
    case 'boon':
      return 'questDone';
    case 'worldDone':
      return 'win';
    // Each of these comes with another event that is heard.
    case 'vanish':
    case 'visit':
    case 'exitOpen':
      return null;
    default:
      return event.kind;
  }
}
