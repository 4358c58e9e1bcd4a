import { stream } from '../core/random';
import type { GameEvent } from '../simulation/events';
import { Band } from './band';
import { Conductor, type Cue } from './conductor';
import { Mixer, type Volumes } from './mixer';
import { SOUNDS, type Sound } from './sounds';
import { Synth } from './synth';

/** The share by which a sound's pitch varies, so that repeating it does not grate. */
const DETUNE = 0.04;

/** Seconds within which a sound is not played twice. */
const CROWDING = 0.04;

const SILENT: Volumes = { music: 0, effects: 0 };

/** Browsers allow sound only after one of these, and may take it away again at any time. */
const INPUTS = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** The page's sound. What cannot be heard now is dropped, or it would all come in a burst later. */
export class Speakers {
  isMuted = false;
  private volumes = SILENT;
  private audio: { context: AudioContext; mixer: Mixer; synth: Synth; conductor: Conductor } | undefined;
  private readonly random = stream('', 'sounds');
  private readonly lastPlayed = new Map<Sound, number>();

  constructor() {
    for (const type of INPUTS) addEventListener(type, () => this.wake(), { capture: true });
  }

  react(event: GameEvent): void {
    const sound = soundOf(event);
    if (sound) this.play(sound);
  }

  /** To be called on every frame for as long as there is to be music. */
  accompany(cue: Cue): void {
    if (this.audio?.context.state === 'running' && this.heard.music > 0)
      this.audio.conductor.keepTime(this.audio.context.currentTime, cue);
  }

  play(sound: Sound): void {
    if (this.audio?.context.state !== 'running' || this.heard.effects === 0) return;
    const { context, synth } = this.audio;
    if (context.currentTime < (this.lastPlayed.get(sound) ?? -Infinity) + CROWDING) return;
    this.lastPlayed.set(sound, context.currentTime);
    const tune = 1 + this.random.between(-DETUNE, DETUNE);
    for (const tone of SOUNDS[sound]) synth.play(tone, tune);
  }

  turnTo(volumes: Volumes): void {
    this.volumes = volumes;
    this.audio?.mixer.turnTo(this.heard);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.audio?.mixer.turnTo(this.heard);
    this.wake();
  }

  /** To be called on an input that the page has no event for, such as a gamepad's button. */
  wake(): void {
    if (this.isMuted) return;
    if (!this.audio) {
      const context = new AudioContext();
      const mixer = new Mixer(context, this.heard);
      const conductor = new Conductor(new Band(new Synth(context, mixer.music)));
      this.audio = { context, mixer, synth: new Synth(context, mixer.effects), conductor };
    }
    // A refusal leaves the game silent until the next input tries again.
    if (this.audio.context.state !== 'running') this.audio.context.resume().catch(() => undefined);
  }

  private get heard(): Volumes {
    return this.isMuted ? SILENT : this.volumes;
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
