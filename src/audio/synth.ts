import { stream } from '../core/random';
import type { Instrument } from '../generation/music/style';
import { TIMBRES } from './instruments';
import { noiseOf } from './noise';
import type { Tone } from './tones';

/** Seconds. A tone that started at once would click. */
const ATTACK = 0.004;
/** The share of its peak at which a sound can be stopped unheard, and the time constants that it takes to get there. */
const SILENCE = 0.002;
const FADING = -Math.log(SILENCE);
/** Hz. No filter opens further, so nothing is shrill. */
const BRIGHTEST = 5500;
/** Hz, and the seconds in which it grows. */
const VIBRATO = { rate: 5.3, onset: 0.45 };
const CHORUS_VOLUME = 0.45;

/** When a sound is played, how loud, and into what. */
export interface Playing {
  time: number;
  volume: number;
  output: AudioNode;
}

/** Makes each sound from a few nodes, which leave the graph when it ends. */
export class Synth {
  private readonly random = stream('', 'grain');
  private readonly noise: AudioBuffer;
  private readonly waves = new Map<string, PeriodicWave>();

  constructor(readonly context: BaseAudioContext) {
    this.noise = noiseOf(context, 1, 1, () => 1);
  }

  /** `tune` multiplies the pitch. */
  sweep(tone: Tone, tune: number, { time, volume, output }: Playing): void {
    const { context } = this;
    const { wave, from, to = from, length, attack = ATTACK, delay = 0, pan = 0 } = tone;
    const [start, peak] = [time + delay, volume * tone.volume];
    const end = start + length * 1.6;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .exponentialRampToValueAtTime(peak * SILENCE, end);

    const glide = (pitch: AudioParam): unknown =>
      pitch.setValueAtTime(from * tune, start).exponentialRampToValueAtTime(to * tune, start + length);
    let source: AudioBufferSourceNode | OscillatorNode;
    if (wave === 'noise') {
      const band = this.filter({ type: 'bandpass', frequency: from });
      glide(band.frequency);
      source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      source.connect(band).connect(envelope);
      source.start(start, this.random.next());
    } else {
      source = new OscillatorNode(context, { type: wave });
      glide(source.frequency);
      source
        .connect(this.filter({ frequency: Math.min(BRIGHTEST, 5 * Math.max(from, to)) }))
        .connect(envelope);
      source.start(start);
    }
    this.finish(source, end, envelope, pan, output);
  }

  /** `pitch` is a MIDI number, and `length` the seconds for which the note is held. */
  sing(
    voice: Instrument,
    pitch: number,
    length: number,
    pan: number,
    { time, volume, output }: Playing,
  ): void {
    const { context } = this;
    const timbre = TIMBRES[voice];
    const {
      brightness,
      envelope: [attack, decay, release],
      sustain,
      chorus,
      vibrato,
    } = timbre;
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const [peak, letGo] = [volume * timbre.volume, time + Math.max(length, attack)];
    const end = letGo + (FADING * release) / 3;

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(peak, time + attack)
      .setTargetAtTime(peak * sustain, time + attack, decay / 2)
      .setTargetAtTime(0, letGo, release / 3);
    const cutOff = (multiple: number): number => Math.min(BRIGHTEST, frequency * multiple);
    const filter = this.filter({ frequency: cutOff(brightness[0]) });
    filter.frequency.setTargetAtTime(cutOff(brightness[1]), time, decay / 3);
    filter.connect(envelope);

    const oscillate = (options: OscillatorOptions): OscillatorNode => {
      const oscillator = new OscillatorNode(context, options);
      oscillator.start(time);
      oscillator.stop(end);
      return oscillator;
    };
    const main = oscillate({ frequency, periodicWave: this.waveOf(voice, 1) });
    main.connect(filter);
    if (chorus)
      oscillate({ frequency, detune: chorus, periodicWave: this.waveOf(voice, CHORUS_VOLUME) }).connect(
        filter,
      );
    if (vibrato && length > VIBRATO.onset) {
      const depth = new GainNode(context, { gain: 0 });
      depth.gain.setTargetAtTime(vibrato, time + VIBRATO.onset / 2, VIBRATO.onset / 2);
      oscillate({ frequency: VIBRATO.rate }).connect(depth).connect(main.detune);
    }
    this.finish(main, end, envelope, pan, output);
  }

  private finish(
    source: AudioScheduledSourceNode,
    end: number,
    envelope: GainNode,
    pan: number,
    output: AudioNode,
  ): void {
    const panner = new StereoPannerNode(this.context, { pan });
    envelope.connect(panner).connect(output);
    source.stop(end);
    source.onended = () => panner.disconnect();
  }

  private filter(options: BiquadFilterOptions): BiquadFilterNode {
    const filter = new BiquadFilterNode(this.context, options);
    // A sweep that was worked out for every sample would cost more than all the rest of a note.
    filter.frequency.automationRate = 'k-rate';
    return filter;
  }

  private waveOf(voice: Instrument, volume: number): PeriodicWave {
    const name = `${voice} ${volume}`;
    const imag = [0, ...TIMBRES[voice].harmonics.map((strength) => strength * volume)];
    const wave = this.waves.get(name) ?? new PeriodicWave(this.context, { imag, disableNormalization: true });
    this.waves.set(name, wave);
    return wave;
  }
}
