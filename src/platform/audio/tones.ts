import type { Instrument } from '../../generation/music/style';

/** A sweep from one pitch to another, in Hz. Noise is filtered around its pitch. Times are in seconds. */
export interface Tone {
  wave: OscillatorType | 'noise';
  from: number;
  to?: number;
  length: number;
  volume: number;
  /** The time in which it swells, if it does not start with a blow. */
  attack?: number;
  delay?: number;
  /** Where a drum stands, from −1 at the left to 1 at the right. */
  pan?: number;
}

/** A note on one of the band's instruments, in semitones above the key note of whatever music is playing. */
export interface Chime {
  voice: Instrument;
  semitone: number;
  length: number;
  volume: number;
  delay: number;
}

export interface Effect extends ReadonlyArray<Tone | Chime> {
  /** The music stands back for it. */
  readonly isFanfare?: boolean;
  /** Semitones by which it rises as it comes again and again. */
  readonly rises?: readonly number[];
  /** Its rise counts notes of the music's scale, not semitones. */
  readonly climbs?: boolean;
}

export function fanfare(parts: Effect): Effect {
  return Object.assign([...parts], { isFanfare: true });
}

export function climbing(parts: Effect): Effect {
  return Object.assign([...parts], { climbs: true });
}

export function rising(rises: readonly number[], parts: Effect): Effect {
  return Object.assign([...parts], { rises });
}

/** Notes that come `gap` seconds apart. The last is held. */
export function chimes(
  voice: Instrument,
  semitones: readonly number[],
  gap: number,
  volume: number,
  delay = 0,
): Chime[] {
  return semitones.map((semitone, index) => ({
    voice,
    semitone,
    length: gap * (index === semitones.length - 1 ? 3 : 1),
    volume,
    delay: delay + index * gap,
  }));
}

export const THUD: Tone = { wave: 'sine', from: 190, to: 55, length: 0.14, volume: 0.5 };
export const BOOM: Tone = { wave: 'sine', from: 120, to: 32, length: 0.45, volume: 0.65 };
