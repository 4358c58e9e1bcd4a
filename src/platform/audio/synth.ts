import { stream } from '../../engine/core/random';
import type { Instrument } from '../../generation/music/style';
import { TIMBRES } from './instruments';
import type { Tone } from './tones';
import { Voice, type Playing } from './voice';

/** Seconds. A tone that started at once would click. */
const ATTACK = 0.004;
/** The share of its peak at which a sound can be stopped unheard. */
const SILENCE = 0.002;
/** How many times its written length a tone, and a note's release, takes to fall that far. */
const RINGING = { tone: 1.6, release: 2.1 };
/** Hz. No pitched sound's filter opens further, so none is shrill. */
const BRIGHTEST = 5500;
const TONE_HARMONICS = 5;
/** Hz, and the seconds in which it grows. */
const VIBRATO = { rate: 5.3, onset: 0.45 };
const CHORUS_VOLUME = 0.45;

/** Plays the tones of drums and effects, and the notes of instruments. */
export class Synth {
  private readonly random = stream('', 'grain');
  private readonly noise: AudioBuffer;
  private readonly waves = new Map<string, PeriodicWave>();

  constructor(readonly context: BaseAudioContext) {
    this.noise = noiseOf(context, 1, 1, () => 1);
  }

  /** `tune` multiplies the pitch. */
  sweep({ wave, from, to = from, length, attack = ATTACK }: Tone, tune: number, playing: Playing): void {
    const { time, volume } = playing;
    const end = time + length * RINGING.tone;
    const cutOff = Math.min(BRIGHTEST, TONE_HARMONICS * Math.max(from, to));
    const voice = new Voice(
      playing,
      end,
      wave === 'noise' ? { type: 'bandpass', frequency: from } : { frequency: cutOff },
    );
    voice.envelope.gain
      .linearRampToValueAtTime(volume, time + attack)
      .exponentialRampToValueAtTime(volume * SILENCE, end);

    if (wave === 'noise') voice.hiss(this.noise, this.random.next());
    const { frequency } = wave === 'noise' ? voice.filter : voice.oscillate({ type: wave, frequency: from });
    frequency.setValueAtTime(from * tune, time).exponentialRampToValueAtTime(to * tune, time + length);
  }

  /** `pitch` is a MIDI number, and `length` the seconds for which the note is held. */
  sing(instrument: Instrument, pitch: number, length: number, playing: Playing): void {
    const { time } = playing;
    const { brightness, envelope, sustain, chorus, vibrato, volume } = TIMBRES[instrument];
    const [attack, decay, release] = envelope;
    const [peak, letGo] = [volume * playing.volume, time + Math.max(length, attack)];
    const frequency = 440 * 2 ** ((pitch - 69) / 12);
    const cutOff = (multiple: number): number => Math.min(BRIGHTEST, frequency * multiple);

    const voice = new Voice(playing, letGo + release * RINGING.release, { frequency: cutOff(brightness[0]) });
    voice.filter.frequency.setTargetAtTime(cutOff(brightness[1]), time, decay / 3);
    voice.envelope.gain
      .linearRampToValueAtTime(peak, time + attack)
      .setTargetAtTime(peak * sustain, time + attack, decay / 2)
      .setTargetAtTime(0, letGo, release / 3);

    const { detune } = voice.oscillate({ frequency, periodicWave: this.waveOf(instrument, 1) });
    if (chorus)
      voice.oscillate({ frequency, detune: chorus, periodicWave: this.waveOf(instrument, CHORUS_VOLUME) });
    if (vibrato && length > VIBRATO.onset) {
      const depth = new GainNode(this.context, { gain: 0 });
      depth.gain.setTargetAtTime(vibrato, time + VIBRATO.onset / 2, VIBRATO.onset / 2);
      depth.connect(detune);
      voice.oscillate({ frequency: VIBRATO.rate }, depth);
    }
  }

  private waveOf(instrument: Instrument, volume: number): PeriodicWave {
    const name = `${instrument} ${volume}`;
    const imag = [0, ...TIMBRES[instrument].harmonics.map((strength) => strength * volume)];
    const wave = this.waves.get(name) ?? new PeriodicWave(this.context, { imag, disableNormalization: true });
    this.waves.set(name, wave);
    return wave;
  }
}

/** `shape` gives its strength at each share of its length. */
export function noiseOf(
  { sampleRate }: BaseAudioContext,
  numberOfChannels: number,
  seconds: number,
  shape: (share: number) => number,
): AudioBuffer {
  const random = stream('', 'noise');
  const length = Math.round(seconds * sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++)
      samples[index] = random.between(-1, 1) * shape(index / length);
  }
  return buffer;
}
