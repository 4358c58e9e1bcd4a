/** From 0 to 100, as the settings hold them. */
export interface Volumes {
  music: number;
  effects: number;
}

/** The volume at which the sounds are as loud as they are written. */
const USUAL_VOLUME = 80;
/** Loudness grows as the 0.6th power of a gain, so half the volume sounds half as loud. */
const LOUDNESS_POWER = 0.6;
/** Seconds. A gain that jumped would click. */
const GLIDE = 0.02;

/** Brings the music and the effects together, each at its own volume, through a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    { music, effects }: Volumes,
  ) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -10,
      knee: 4,
      ratio: 20,
      attack: 0.002,
    });
    limiter.connect(new GainNode(context, { gain: 0.55 })).connect(context.destination);
    this.music = new GainNode(context, { gain: gainOf(music) });
    this.effects = new GainNode(context, { gain: gainOf(effects) });
    this.music.connect(limiter);
    this.effects.connect(limiter);
  }

  turnTo(volumes: Volumes, time = this.context.currentTime): void {
    for (const bus of ['music', 'effects'] as const)
      this[bus].gain.setTargetAtTime(gainOf(volumes[bus]), time, GLIDE);
  }
}

function gainOf(volume: number): number {
  return (volume / USUAL_VOLUME) ** (1 / LOUDNESS_POWER);
}
