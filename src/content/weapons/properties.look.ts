import { distance } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { around, edged } from '../../generation/art/brush';
import { type Colour, css, oklch } from '../../generation/art/colour';
import { EMBER, FROST, INK } from '../../generation/art/gameplayColours';
import { dust, glint, ring, sparks } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { PropertyLook } from '../../objects/looks';
import { arcing } from './properties';

// Each property has a colour, a mote that drifts off the weapon, and a sound. Fire and frost are heard as they take hold.

const STORM = oklch(0.93, 0.17, 102);
const GALE = oklch(0.88, 0.15, 160);
const GHOST = oklch(0.93, 0.05, 290);
const SHADOW = oklch(0.66, 0.22, 312);
/** px between the zigzags of an arc. */
const ZIG = 16;

function moteOf(colour: Colour, shape: string): PropertyLook {
  return {
    colour,
    picture: { bounds: around(8), paint: (pen) => edged(pen, shape, css(colour), css(INK, 0.7), 0.8) },
  };
}

export const burningLook = moteOf(EMBER, 'M0 6 C-7 5 -4 -2 1 -7 C1 -2 8 4 0 6 z');
export const freezingLook = moteOf(
  FROST,
  'M0 -7 l1.5 4.5 4.5 -1 -3 3.5 3 3.5 -4.5 -1 -1.5 4.5 -1.5 -4.5 -4.5 1 3 -3.5 -3 -3.5 4.5 1 z',
);

export const arcingLook: PropertyLook = {
  ...moteOf(STORM, 'M2 -7 l-6 8 h3.5 l-1.5 6 6 -8 h-3.5 z'),
  effects: {
    arc: {
      bursts({ at: from, to = from }) {
        const zigs = Math.ceil(distance(from, to) / ZIG);
        const bolt = {
          figure: figures.of('property', { ...arcingLook, kind: arcing.kind }),
          ticks: 12,
          scale: [1.8, 1.2] as const,
        };
        const rotation = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
        return range(zigs + 1).map((zig) => ({
          ...bolt,
          rotation,
          ahead: ((to.x - from.x) * zig) / zigs,
          lift: ((from.y - to.y) * zig) / zigs,
        }));
      },
      sound: [{ wave: 'sawtooth', from: 1400, to: 120, length: 0.14, volume: 0.2 }],
    },
  },
};

export const gustingLook: PropertyLook = {
  ...moteOf(GALE, 'M-7 3 Q4 5 4 0 Q3 -3 0 -2 Q2 -7 6 -3 Q9 7 -7 3 z'),
  effects: {
    gust: {
      bursts: () => [ring(GALE, 1.6), dust(5, 6, 1)],
      sound: [{ wave: 'noise', from: 400, to: 1500, length: 0.3, volume: 0.5, attack: 0.04 }],
    },
  },
};

export const piercingLook: PropertyLook = {
  ...moteOf(GHOST, 'M-4.5 6 V-2 a4.5 4.5 0 0 1 9 0 V6 l-2.2 -2 -2.3 2 -2.2 -2 z'),
  effects: {
    pierce: {
      bursts: () => [ring(GHOST, 1.2), sparks(GHOST, 4, 4)],
      sound: [{ wave: 'sine', from: 700, to: 1100, length: 0.25, volume: 0.14, attack: 0.05 }],
    },
  },
};

export const backstabbingLook: PropertyLook = {
  ...moteOf(SHADOW, 'M3 -6 A6.5 6.5 0 1 0 3 6 A8 8 0 0 1 3 -6 z'),
  effects: {
    backstab: {
      bursts: () => [glint(SHADOW, 1.6)],
      sound: [{ wave: 'square', from: 160, to: 60, length: 0.2, volume: 0.25 }],
      stop: 5,
    },
  },
};
