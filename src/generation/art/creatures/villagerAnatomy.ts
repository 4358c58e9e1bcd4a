import { edged, fill, moved, oval, stroke } from '../brush';
import { css, oklch, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen } from '../picture';
import { SHOES, type AnatomyMaker } from './anatomy';
import { lips } from './face';

const HEAD = { x: 0.5, y: -8, across: 10.5, down: 9.5 };
const TUNIC = 'M-7 -1 H7 Q11 6 11.5 15 H-11.5 Q-11 6 -7 -1 z';
const EDGE = 1.6;

/** Hats, hair and beards are drawn from the middle of the head. */
const HATS = {
  straw: 'M-16 -4 Q-12 -8 -8 -8 Q-7 -15 0 -15 T8 -8 Q12 -8 16 -4 Q0 -7 -16 -4 z',
  pointed: 'M-11 -4 Q-8 -13 -11 -19 Q6 -18 11 -5 Q0 -8 -11 -4 z',
  cap: 'M-10.5 -4 Q-11 -13 0 -13 Q8 -13 10 -7 L16 -4.5 Q2 -7 -10.5 -4 z',
  tall: 'M-13 -5 v-2.5 h5 l-1 -11 h18 l-1 11 h5 v2.5 z',
  kerchief: 'M-10 2 L-16 4 L-15 -3 L-11 -2 Q-11 -12 0 -12 Q9 -12 11 -4 Q-3 -9 -10 2 z',
  none: '',
};
const HAIR = {
  cropped: 'M-10.5 3 Q-13 -11 0 -11 Q9 -11 10.5 -4 Q2 -4 -2 -7 Q-6 -4 -7 3 z',
  long: 'M-13 10 Q-15 -11 0 -11 Q9 -11 10.5 -3 Q4 -4 1 -7 Q-8 -2 -6 10 z',
  plait: 'M-10 2 Q-12 12 -17 11 Q-17 -2 -11 -4 Q-8 -11 0 -11 Q9 -11 10.5 -4 Q-4 -8 -10 2 z',
};
const BEARDS = [
  'M-7 2 Q-3 8 3 7.5 Q8 7.5 10.5 2 Q12 12 3 17 Q-7 12 -7 2 z',
  'M3 2 Q-1 1 -3 5.5 Q1 6 3 4 Q5 6 9 5.5 Q7 1 3 2 z',
  '',
];
const TRIMS = {
  apron: 'M-2 1 h8 v5 l3 1 v8 h-14 v-8 l3 -1 z',
  belt: 'M-12 7 h24 v3 h-24 z',
  sash: 'M-8 0 l4 -2 16 14 -2 4 z',
  hem: 'M-12 11.5 h24 v2.5 h-24 z M1.5 -1 h2.5 v14 h-2.5 z',
};

const COMPLEXIONS = [
  oklch(0.9, 0.05, 62),
  oklch(0.83, 0.075, 62),
  oklch(0.73, 0.085, 58),
  oklch(0.63, 0.08, 50),
];
const HAIR_COLOURS = [
  oklch(0.95, 0.01, 80),
  oklch(0.45, 0.07, 45),
  oklch(0.64, 0.12, 48),
  oklch(0.85, 0.09, 90),
];
const LINEN = oklch(0.95, 0.025, 85);
const LEATHER = oklch(0.55, 0.07, 55);
const BLUSH = oklch(0.7, 0.14, 20);

/** The only creature with a head of its own, clothes and a smile. */
export const villager: AnatomyMaker = (random) => {
  const hue = random.between(0, 360);
  const [clothes, felt] = [oklch(0.82, 0.075, hue), oklch(0.76, 0.08, hue + random.between(90, 200))];
  const [complexion, hairColour] = [random.pick(COMPLEXIONS), random.pick(HAIR_COLOURS)];
  const [hat, hair] = [random.pick(Object.values(HATS)), random.pick([HAIR.cropped, ...Object.values(HAIR)])];
  const [beard, trim] = [hair === HAIR.cropped ? random.pick(BEARDS) : '', random.pick(Object.values(TRIMS))];
  const inked = (pen: Pen, shape: Path2D | string, colour: Colour, edge = EDGE): void =>
    edged(pen, shape, css(colour), css(INK), edge);
  return {
    build: { half: 10, tall: 15, legs: 6 },
    trunk: TUNIC,
    clothes,
    accent: felt,
    above: 12,
    beside: 8,
    shoe: { shape: SHOES.boot, colour: LEATHER },
    hands: complexion,
    face: {
      eyes: [1, -1].map((inward) => ({
        x: 2.6 - inward * 3.2,
        y: HEAD.y - 0.6,
        across: 1.5,
        down: 2.3,
        inward,
      })),
      pupil: 1,
      mouth: lips(3, HEAD.y + 4.4, 5, 3.2, 2.5),
    },
    inside: (pen) => fill(pen, trim, css(LINEN)),
    over: (pen) =>
      moved(pen, HEAD.x, HEAD.y, () => {
        // As bold as the tunic's outline, or a brown face is lost in a sunset.
        for (const shape of [hair, oval(0, 0, HEAD.across, HEAD.down)])
          stroke(pen, shape, css(INK), EDGE * 3.2);
        inked(pen, oval(0, 0, HEAD.across, HEAD.down), complexion);
        fill(pen, hair, css(hairColour));
        for (const x of [-3.5, 8.3]) fill(pen, oval(x, 3, 2.2, 1.5), css(BLUSH, 0.55));
        inked(pen, beard, hairColour, 0.7);
        inked(pen, hat, felt);
      }),
  };
};
