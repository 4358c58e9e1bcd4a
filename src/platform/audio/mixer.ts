import { noiseOf } from './synth';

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
/** The room rings for so many seconds, and only between these Hz: lower would be mud, and higher hiss. */
const HALL = { length: 1.8, lowest: 260, highest: 3200, gain: 1.1 };
/** The share of its gain that the music keeps under a fanfare, and the seconds in which it comes back. */
const DUCKING = { gain: 0.12, recovery: 0.5 };
const LIMITER = { threshold: -7, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
/** Takes back what the limiter adds to make up for its work. */
const TRIM = 0.75;

/** A node whose number of channels followed its inputs would lose its tail, with a click, as the last note left. */
export const MONO = { channelCount: 1, channelCountMode: 'explicit' } as const;

/** Brings the music and the effects together, each at its own volume, in one room and through a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly ducker: GainNode;
  private readonly hall: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    { music, effects }: Volumes,
  ) {
    this.music = new GainNode(context, { gain: gainOf(music) });
    this.effects = new GainNode(context, { gain: gainOf(effects) });
    this.ducker = new GainNode(context);
    this.music.connect(this.ducker);
    this.hall = new GainNode(context, { gain: 0, ...MONO });

    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: TRIM })).connect(context.destination);
    for (const bus of [this.ducker, this.effects]) {
      bus.connect(limiter);
      bus.connect(this.hall);
    }
    const buffer = noiseOf(context, 2, HALL.length, (share) => Math.min(1, 50 * share) * (1 - share) ** 3);
    this.hall
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: HALL.lowest }))
      .connect(new BiquadFilterNode(context, { frequency: HALL.highest }))
      .connect(new ConvolverNode(context, { buffer }))
      .connect(limiter);
  }

  turnTo(volumes: Volumes, time = this.context.currentTime): void {
    for (const bus of ['music', 'effects'] as const)
      this[bus].gain.setTargetAtTime(gainOf(volumes[bus]), time, GLIDE);
  }

  /** `space` is from 0 for the open air to 1 for a cavern. */
  resound(space: number, time: number): void {
    this.hall.gain.setTargetAtTime(space * HALL.gain, time, 10 * GLIDE);
  }

  /** The music stands back for a while. */
  duck(time: number, seconds: number): void {
    this.ducker.gain
      .cancelScheduledValues(time)
      .setTargetAtTime(DUCKING.gain, time, GLIDE)
      .setTargetAtTime(1, time + seconds, DUCKING.recovery);
  }
}

function gainOf(volume: number): number {
  return (volume / USUAL_VOLUME) ** (1 / LOUDNESS_POWER);
}
