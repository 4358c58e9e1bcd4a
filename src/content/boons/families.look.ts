// What the boons of one family share: a hue for their emblems, a colour for their effects, and a timbre.
import { type Colour, oklch } from '../../generation/art/colour';
import { FROST } from '../../generation/art/gameplayColours';
import { FLAME, STEEL } from '../../generation/art/pictures/parts';
import type { Instrument } from '../../generation/music/style';
import { chimes, type Effect, type Tone } from '../../platform/audio/tones';

export interface FamilyLook {
  hue: number;
  colour: Colour;
  /** Each boon plays notes of its own on it. The volume makes all the families equally loud. */
  voice: Instrument;
  volume: number;
  /** The noise that all its sounds begin with. */
  onset: Tone;
}

export const FAMILIES = {
  chain: {
    hue: 305,
    colour: oklch(0.84, 0.12, 305),
    voice: 'harp',
    volume: 0.047,
    onset: { wave: 'sine', from: 700, to: 1500, length: 0.08, volume: 0.08 },
  },
  fire: {
    hue: 38,
    colour: oklch(0.76, 0.18, 50),
    voice: 'horn',
    volume: 0.095,
    onset: { wave: 'noise', from: 500, to: 1300, length: 0.16, volume: 0.35, attack: 0.02 },
  },
  frost: {
    hue: 215,
    colour: FROST,
    voice: 'bell',
    volume: 0.055,
    onset: { wave: 'noise', from: 6000, to: 4200, length: 0.06, volume: 0.16 },
  },
  blast: {
    hue: 352,
    colour: oklch(0.8, 0.15, 352),
    voice: 'pulse',
    volume: 0.08,
    onset: { wave: 'square', from: 220, to: 70, length: 0.08, volume: 0.12 },
  },
  // A dark yellow is mud, so its gold lies on green.
  embers: {
    hue: 152,
    colour: FLAME,
    voice: 'marimba',
    volume: 0.052,
    onset: { wave: 'triangle', from: 2600, to: 3100, length: 0.05, volume: 0.08 },
  },
  steel: {
    hue: 268,
    colour: STEEL,
    voice: 'keys',
    volume: 0.065,
    onset: { wave: 'noise', from: 3200, length: 0.05, volume: 0.22 },
  },
} satisfies Record<string, FamilyLook>;

/** How loud a boon is, and the seconds between its notes. The oftener it acts, the softer and quicker. */
const MANNERS = {
  often: { gain: 0.75, gap: 0.035 },
  sometimes: { gain: 1.1, gap: 0.05 },
  seldom: { gain: 1.6, gap: 0.08 },
};

export function motif(
  { voice, volume, onset }: FamilyLook,
  semitones: readonly number[],
  manner: keyof typeof MANNERS = 'sometimes',
): Effect {
  const { gain, gap } = MANNERS[manner];
  return [{ ...onset, volume: onset.volume * gain }, ...chimes(voice, semitones, gap, volume * gain)];
}
