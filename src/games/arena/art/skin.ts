import { at } from '../../../engine/core/lists';
import { stream, type Random } from '../../../engine/core/random';
import { hueTurn, oklch, WHITE, type Colour } from '../../../generation/art/colour';
import { HERO_COLOUR } from '../../../generation/art/gameplayColours';
import { rybHue } from '../../../generation/art/palette';

const CRESTS = ['horns', 'ears', 'antennae', 'frill', 'whiskers'] as const;
const MARKINGS = ['spot', 'diamond', 'chevron', 'pair'] as const;

/** Only the player wears a scarf, as in every mode. */
export type Crest = (typeof CRESTS)[number] | 'scarf';

/** What runs down a snake's back. */
export interface Marking {
  shape: (typeof MARKINGS)[number];
  colour: Colour;
}

export interface Skin {
  /** Of the head, and of the food that the snake leaves. */
  colour: Colour;
  /** The rings' colours, which repeat down the body. */
  bands: Colour[];
  crest: Crest;
  marking: Marking;
}

/** Hues come in steps of this many degrees of the RYB wheel, so that snakes share their pictures. */
const HUE_STEP = 30;

/** Degrees of hue round the player's blue that no bot may wear. */
const RESERVED = 32;

const IVORY = oklch(0.96, 0.04, 90);
const PLUM = oklch(0.52, 0.17, 320);

/** Each gives the bands from a colour and a second one. */
const PATTERNS: readonly ((main: Colour, second: Colour) => Colour[])[] = [
  (main, second) => [...run(main, 4), ...run(second, 2)],
  (main, second) => [...run(main, 3), ...run(second, 3)],
  (main, second) => [...run(main, 6), second, main, second, main],
  (main, second) => [...run(main, 5), second],
];

export const PLAYER_SKIN: Skin = {
  colour: HERO_COLOUR,
  bands: [...run(HERO_COLOUR, 4), ...run(oklch(0.82, 0.12, 222), 2)],
  crest: 'scarf',
  marking: { shape: 'diamond', colour: WHITE },
};

export function skinOf(seed: string, id: number): Skin {
  const random = stream(seed, 'art', 'skin', id);
  const angle = freeAngle(random);
  const colour = vivid(angle);
  const second = random.pick([
    ...[angle + HUE_STEP, angle - HUE_STEP].filter(isFree).map(vivid),
    oklch(0.91, 0.08, colour.hue),
    PLUM,
  ]);
  const bands = random.pick(PATTERNS)(colour, second);
  return {
    colour,
    bands,
    crest: random.pick(CRESTS),
    marking: { shape: random.pick(MARKINGS), colour: IVORY },
  };
}

export function bandAt({ bands }: Skin, index: number): Colour {
  return at(bands, index % bands.length);
}

/** The strong colour at an angle of the RYB wheel. The nearer to yellow, the lighter, or it would be mud. */
export function vivid(angle: number): Colour {
  const hue = rybHue(angle);
  return oklch(0.67 + 0.21 * Math.max(0, 1 - Math.abs(hueTurn(hue, 103)) / 100), 0.19, hue);
}

function freeAngle(random: Random): number {
  for (;;) {
    const angle = random.int(1, 360 / HUE_STEP) * HUE_STEP;
    if (isFree(angle)) return angle;
  }
}

function isFree(angle: number): boolean {
  return Math.abs(hueTurn(rybHue(angle), HERO_COLOUR.hue)) > RESERVED;
}

function run(colour: Colour, rings: number): Colour[] {
  return Array<Colour>(rings).fill(colour);
}
