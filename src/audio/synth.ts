import { stream } from '../core/random';
import type { Tone } from './sounds';

/** Seconds. A tone that started or stopped at once would click. */
const ATTACK = 0.004;
const SILENCE = 0.0005;

export class Synth {
  private readonly noise: AudioBuffer;

  constructor(
    readonly context: BaseAudioContext,
    readonly output: AudioNode,
  ) {
    const random = stream('', 'noise');
    this.noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => random.between(-1, 1)),
      0,
    );
  }

  /** `tune` multiplies the pitch. */
  play(
    { wave, from, to = from, length, volume, delay = 0 }: Tone,
    tune: number,
    time = this.context.currentTime,
  ): void {
    const { context } = this;
    const start = time + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length * 1.6);
    envelope.connect(this.output);

    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.noise })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
    const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
    frequency.setValueAtTime(from * tune, start).exponentialRampToValueAtTime(to * tune, start + length);
    pitched.connect(envelope);
    source.start(start);
    source.stop(start + length * 1.6);
  }
}
