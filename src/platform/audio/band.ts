import type { Piece } from '../../generation/music/piece';
import { STEPS_PER_BAR } from '../../generation/music/rhythm';
import type { Note } from '../../generation/music/style';
import { DRUMS, MIX } from './instruments';
import { MONO, type Mixer } from './mixer';
import type { Synth } from './synth';

/** Each comes so many sixteenths late, from one side. None is fed back, so a piece's echo ends with it. */
const ECHOES = [
  { steps: 3, gain: 0.24, pan: -0.8 },
  { steps: 6, gain: 0.13, pan: 0.8 },
];
/** Hz. An echo is duller than its note. */
const ECHO_BRIGHTNESS = 1800;
/** The share of its written length for which a note is held. */
const LEGATO = 0.92;

/** Plays notes at given times, live or into a file. */
export class Band {
  private echo: AudioNode;

  constructor(
    private readonly synth: Synth,
    private readonly mixer: Mixer,
  ) {
    this.echo = mixer.music;
  }

  /** Sets the room for a piece, and an echo in time with it. */
  begin({ style, barLength }: Piece, time: number): void {
    const { context } = this.synth;
    const { music } = this.mixer;
    this.mixer.resound(style.space, time);
    this.echo = new GainNode(context);
    this.echo.connect(music);
    const dull = this.echo.connect(new BiquadFilterNode(context, { frequency: ECHO_BRIGHTNESS, ...MONO }));
    for (const { steps, gain, pan } of ECHOES)
      dull
        .connect(
          new DelayNode(context, { maxDelayTime: barLength, delayTime: (steps * barLength) / STEPS_PER_BAR }),
        )
        .connect(new GainNode(context, { gain }))
        .connect(new StereoPannerNode(context, { pan }))
        .connect(music);
  }

  play(note: Note, time: number, stepLength: number): void {
    const { synth, mixer } = this;
    if (note.part === 'drums') {
      for (const tone of DRUMS[note.voice])
        synth.sweep(tone, 1, {
          time,
          volume: note.force * tone.volume,
          pan: tone.pan ?? 0,
          output: mixer.music,
        });
      return;
    }
    const { volume, pan, spread, echoes } = MIX[note.part];
    synth.sing(note.voice, note.pitch, note.steps * stepLength * LEGATO, {
      time,
      volume: volume * note.force,
      // Each pitch has a place of its own, far from those a third away.
      pan: pan + spread * Math.sin(note.pitch * 0.75),
      output: echoes ? this.echo : mixer.music,
    });
  }
}
