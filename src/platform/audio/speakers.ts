import type { MusicRequest } from './conductor';
import type { Volumes } from './mixer';
import type { Sound } from './sounds';
import { SoundSystem } from './soundSystem';

const SILENT: Volumes = { music: 0, effects: 0 };

/** Browsers allow sound only after one of these, and may take it away again at any time. */
const INPUTS = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** Frames of silence after the first input. Building the sound takes a frame, and showing that input comes first. */
const WARM_UP = 6;

/** ms after the page is shown again, by when iOS has given the sound back. */
const RETURN_TIME = 200;

/** The page's sound. What cannot be heard now is dropped, or it would all come in a burst later. */
export class Speakers {
  isMuted = false;
  private volumes = SILENT;
  private context: AudioContext | undefined;
  private system: SoundSystem | undefined;
  private framesAwake = 0;

  constructor() {
    for (const type of INPUTS) addEventListener(type, () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.context?.suspend().catch(() => undefined);
      else if (this.context) this.comeBack(this.context);
    });
  }

  /** To be called on every frame for as long as there is to be music. */
  accompany(cue: MusicRequest): void {
    if (this.context) this.framesAwake++;
    if (this.context && this.heard.music > 0)
      this.sounding()?.conductor.keepTime(this.context.currentTime, cue);
  }

  /** `rise` is in semitones. */
  play(sound: Sound, rise = 0): void {
    if (this.heard.effects > 0) this.sounding()?.play(sound, rise);
  }

  turnTo(volumes: Volumes): void {
    this.volumes = volumes;
    this.system?.mixer.turnTo(this.heard);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.system?.mixer.turnTo(this.heard);
    this.wake();
  }

  /** To be called on an input that the page has no event for, such as a gamepad's button. */
  wake(): void {
    if (this.isMuted || document.hidden) return;
    // A refusal, of either kind, leaves the game silent until the next input tries again.
    try {
      this.context ??= new AudioContext();
    } catch {
      return;
    }
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
  }

  /** iOS may come back from another app with a context that runs, but whose clock stands until it is restarted. */
  private comeBack(context: AudioContext): void {
    this.wake();
    setTimeout(() => {
      context
        .suspend()
        .then(() => (document.hidden ? undefined : context.resume()))
        .catch(() => undefined);
    }, RETURN_TIME);
  }

  private sounding(): SoundSystem | undefined {
    if (this.context?.state !== 'running' || this.framesAwake < WARM_UP) return undefined;
    return (this.system ??= new SoundSystem(this.context, this.heard));
  }

  private get heard(): Volumes {
    return this.isMuted ? SILENT : this.volumes;
  }
}
