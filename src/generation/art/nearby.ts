// What lies nearest: silhouettes that pass before the camera, and foliage that sways as one passes.
import { lerp } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { fill, oval, placed, stroke, union } from './brush';
import { type Colour, css, oklch, shadeOf } from './colour';
import type { Palette } from './palette';
import type { Pen, Picture } from './picture';

/** px to each side of its root, and from the edge of the view, that a silhouette may reach. */
export const SILHOUETTE = { across: 110, tall: 96 };

/** It is drawn standing on (0, 0), and turned over if it hangs from the top of the view. */
export interface Silhouette {
  hangs: boolean;
  paint(pen: Pen, random: Random, paint: string): void;
}

export function silhouettePicture(silhouette: Silhouette, palette: Palette, random: Random): Picture {
  const { across, tall } = SILHOUETTE;
  const colour = oklch(palette.mood.isDaylight ? 0.34 : 0.15, 0.05, palette.ink.hue);
  return {
    bounds: { x: -across, y: silhouette.hangs ? 0 : -tall, width: 2 * across, height: tall },
    paint(pen) {
      if (silhouette.hangs) pen.scale(1, -1);
      silhouette.paint(pen, random, css(colour));
    },
  };
}

/** Arching stems, with leaves of some length and breadth along them: ferns or reeds. */
export function fronds(leaf: { length: number; breadth: number }): Silhouette {
  return {
    hangs: false,
    paint(pen, random, paint) {
      // A knoll roots them, or they would float at the view's edge.
      fill(pen, 'M-108 0 C-60 -2 -50 -20 0 -20 S60 -2 108 0z', paint);
      for (const lean of [-1, -0.55, -0.15, 0.3, 0.65, 1]) {
        const [reach, rise] = [
          lean * random.between(62, 88),
          random.between(52, 76) * (1 - Math.abs(lean) * 0.4),
        ];
        const pointAt = (share: number): [number, number] => [
          lean * 12 + reach * share ** 1.6,
          -rise * Math.sin(share * 1.9),
        ];
        stroke(
          pen,
          `M${range(11)
            .map((step) => pointAt(step / 10).join(' '))
            .join('L')}`,
          paint,
          2,
        );
        for (const step of range(10)) {
          const share = (step + 1) / 10;
          const [[x, y], [lastX, lastY]] = [pointAt(share), pointAt(share - 0.05)];
          const length = leaf.length * lerp(1, 0.45, share);
          for (const side of [-1, 1]) {
            const turn = Math.atan2(y - lastY, x - lastX) + side * 0.95;
            fill(
              pen,
              oval(x + Math.cos(turn) * length, y + Math.sin(turn) * length, length, leaf.breadth, turn),
              paint,
            );
          }
        }
      }
    },
  };
}

/** Stalagmites or stalactites. They are blunt and uneven, so that none is taken for a spike. */
export function dripstones(hangs: boolean): Silhouette {
  return {
    hangs,
    paint(pen, random, paint) {
      for (const place of [-66, -30, 4, 38, 70]) {
        const [tall, wide] = [random.between(60, 90) * (1 - Math.abs(place) / 110), random.between(24, 36)];
        const stone = `M${-wide} 0 Q-9 ${-tall / 5} -5 ${6 - tall} q5 -9 10 0 Q11 ${-tall / 4} ${wide} 0z`;
        fill(pen, placed(new Path2D(stone), place, 0), paint);
      }
    },
  };
}

export const AERIALS: Silhouette = {
  hangs: false,
  paint(pen, random, paint) {
    const [tall, roof] = [random.between(70, 92), random.between(18, 28)];
    fill(pen, `M-108 0 L-20 ${-roof} L108 0z M30 0 v-44 h-4 v-7 h30 v7 h-4 V0z M36 -51 v-10 h8 v10z`, paint);
    stroke(pen, `M-36 0 V${-tall} m-18 8 h36 m-31 10 h26 m-21 10 h16`, paint, 2.5);
  },
};

export const CHAINS: Silhouette = {
  hangs: true,
  paint(pen, random, paint) {
    const sag = random.between(40, 62);
    for (const link of range(17)) {
      const along = (link - 8) / 8;
      const turn = Math.atan((2 * sag * along) / 100);
      stroke(pen, oval(along * 100, sag * (along ** 2 - 1) + 4, 8.5, link % 2 ? 1 : 4.5, turn), paint, 3.5);
    }
  },
};

/** px that foliage may reach from its root. */
const FOLIAGE = { across: 20, tall: 44 };

/** It is drawn standing on (0, 0), or hanging from there, and turns about that point. */
export interface Foliage {
  name: string;
  hangs: boolean;
  /** The share of the cells with room for it that have one. */
  odds: number;
  paint(pen: Pen, palette: Palette): void;
}

export function foliagePicture(foliage: Foliage, palette: Palette): Picture {
  const { across, tall } = FOLIAGE;
  return {
    bounds: { x: -across, y: foliage.hangs ? -2 : 2 - tall, width: 2 * across, height: tall },
    paint: (pen) => foliage.paint(pen, palette),
  };
}

/** Foliage is duller than play, and by day darker, as it then stands against the light. */
function inLight({ mood }: Palette, colour: Colour): string {
  return css(shadeOf(colour, mood.isDaylight ? 0.14 : 0));
}

export function tallGrass(colour: Colour, odds: number): Foliage {
  const blade = (lean: number, tall: number): string =>
    `M${lean / 3 - 1.6} 1 q1 ${-tall * 0.6} ${lean} ${-tall} q${-lean * 0.7} ${tall / 2} ${3.2 - lean} ${tall}z`;
  return {
    name: 'tall grass',
    hangs: false,
    odds,
    paint(pen, palette) {
      fill(pen, blade(-12, 15) + blade(2, 27) + blade(12, 17), inLight(palette, shadeOf(colour, 0.14)));
      fill(pen, blade(-6, 22) + blade(7, 21), inLight(palette, colour));
    },
  };
}

export function vine(colour: Colour, odds: number): Foliage {
  return {
    name: 'vine',
    hangs: true,
    odds,
    paint(pen, palette) {
      stroke(pen, 'M0 0 q3 12 0 20 t0 18', inLight(palette, shadeOf(colour, 0.14)), 1.5);
      const leaves = range(5).map((leaf) =>
        oval(leaf % 2 ? -3 : 4, 7 + leaf * 7.5, 4, 2, leaf % 2 ? -0.6 : 0.6),
      );
      fill(pen, union(leaves), inLight(palette, colour));
    },
  };
}

export const PENNANT: Foliage = {
  name: 'pennant',
  hangs: false,
  odds: 0.07,
  paint(pen, palette) {
    stroke(pen, 'M0 1 V-38', inLight(palette, oklch(0.6, 0.03, palette.ink.hue)), 1.6);
    fill(pen, 'M1 -38 q8 -1 17 4 q-8 5 -17 6z', inLight(palette, oklch(0.7, 0.08, palette.sky(1).hue)));
  },
};

export const LOOSE_CHAIN: Foliage = {
  name: 'loose chain',
  hangs: true,
  odds: 0.14,
  paint(pen, palette) {
    const links = range(6).map((link) => oval(0, 3 + link * 6.4, link % 2 ? 0.6 : 2.4, 4));
    stroke(pen, union(links), css(oklch(0.55, 0.03, palette.ink.hue)), 1.5);
  },
};
