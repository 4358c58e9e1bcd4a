/** When a sound is played, how loud, where from −1 at the left to 1 at the right, and into what. */
export interface Playing {
  time: number;
  volume: number;
  pan: number;
  output: AudioNode;
}

/** The nodes of one note or tone: its sources, an envelope, a filter and a place. They leave the graph at its end. */
export class Voice {
  readonly envelope: GainNode;
  readonly filter: BiquadFilterNode;
  private readonly panner: StereoPannerNode;

  constructor(
    private readonly playing: Playing,
    private readonly end: number,
    filter: BiquadFilterOptions,
  ) {
    const { time, pan, output } = playing;
    this.envelope = new GainNode(output.context, { gain: 0 });
    this.envelope.gain.setValueAtTime(0, time);
    this.filter = new BiquadFilterNode(output.context, filter);
    // Once for each block of samples is smooth enough, and far cheaper.
    this.filter.frequency.automationRate = 'k-rate';
    this.panner = new StereoPannerNode(output.context, { pan });
    // The filter comes second, to round off the envelope's corners, which would tick.
    this.envelope.connect(this.filter).connect(this.panner).connect(output);
  }

  oscillate(options: OscillatorOptions, into = this.envelope): OscillatorNode {
    const oscillator = new OscillatorNode(into.context, options);
    oscillator.start(this.playing.time);
    this.join(oscillator, into);
    return oscillator;
  }

  /** `offset` is the second of the noise that it starts from. */
  hiss(buffer: AudioBuffer, offset: number): void {
    const noise = new AudioBufferSourceNode(this.envelope.context, { buffer, loop: true });
    noise.start(this.playing.time, offset);
    this.join(noise, this.envelope);
  }

  private join(source: AudioScheduledSourceNode, into: AudioNode): void {
    source.connect(into);
    source.stop(this.end);
    source.onended = () => this.panner.disconnect();
  }
}
