import { STEPS_PER_BAR, type Note, type Piece } from '../generation/music/composer';
import type { Drum, Instrument } from '../generation/music/styles';
import { DRUMS, MIX, TIMBRES } from './instruments';
import type { Synth } from './synth';

/** Seconds, the share that is fed back, and the share that is heard. */
const ECHO = { delay: 0.31, feedback: 0.33, volume: 0.28 };

export function barLength({ tempo }: Piece): number {
  return (4 * 60) / tempo;
}

/** Plays bars of music at given times, live or into a file. */
export class Band {
  private readonly room: AudioNode;

  constructor(private readonly synth: Synth) {
    const { context, output } = synth;
    const echo = new DelayNode(context, { delayTime: ECHO.delay });
    echo
      .connect(new BiquadFilterNode(context, { frequency: 1800 }))
      .connect(new GainNode(context, { gain: ECHO.feedback }))
      .connect(echo);
    echo.connect(new GainNode(context, { gain: ECHO.volume })).connect(output);
    this.room = new GainNode(context);
    this.room.connect(echo);
    this.room.connect(output);
  }

  playBar(piece: Piece, index: number, start: number, isFight: boolean): void {
    const stepLength = barLength(piece) / STEPS_PER_BAR;
    for (const note of piece.bar(index).filter(({ thickens }) => isFight || !thickens)) {
      const time = start + (note.step + (note.step % 2) * piece.style.swing) * stepLength;
      if (note.pitch === null) for (const tone of DRUMS[note.voice as Drum]) this.synth.play(tone, 1, time);
      else this.sing(note, 440 * 2 ** ((note.pitch - 69) / 12), time, note.steps * stepLength * 0.92);
    }
  }

  private sing({ part, voice }: Note, frequency: number, start: number, length: number): void {
    if (part === 'drums') return;
    const { context, output } = this.synth;
    const { wave, partials, brightness, attack, decay, sustain, release, volume } =
      TIMBRES[voice as Instrument];
    const peak = volume * MIX[part].volume;
    const end = start + Math.max(length, attack);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
    envelope.gain
      .setTargetAtTime(peak * sustain, start + attack, decay / 2)
      .setTargetAtTime(0, end, release / 2);
    const filter = new BiquadFilterNode(context, { frequency: Math.min(frequency * brightness, 9000) });
    // An echo would muddy the bass.
    filter
      .connect(envelope)
      .connect(new StereoPannerNode(context, { pan: MIX[part].pan }))
      .connect(part === 'bass' ? output : this.room);

    for (const [multiple, share] of [[1, 1], ...partials] as const) {
      const oscillator = new OscillatorNode(context, { type: wave, frequency: frequency * multiple });
      oscillator.connect(new GainNode(context, { gain: share })).connect(filter);
      oscillator.start(start);
      oscillator.stop(end + 4 * release);
    }
  }
}
