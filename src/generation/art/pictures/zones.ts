import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, glow, moved, oval, rounded, stroke } from '../brush';
import { brighten, css, oklch, WHITE, type Colour } from '../colour';
import { INK, ZONE_COLOURS } from '../gameplayColours';
import type { Picture } from '../picture';

/** How a place is marked out. Its name is the seed of its beam. */
export interface ZoneStyle {
  name: string;
  colour: Colour;
  glyph: string;
}

/** For a place to get to, a place to bring something to, and the way out. */
export const ZONES = {
  flag: { name: 'visit', colour: ZONE_COLOURS.flag, glyph: 'M-8 -11 h3 l15 6.5 -15 6.5 v9 h-3 z' },
  drop: {
    name: 'deliver',
    colour: ZONE_COLOURS.drop,
    glyph: 'M-3 -11 h6 v7 h6 l-9 9 -9 -9 h6 z M-10 7 h20 v3.5 h-20 z',
  },
  exit: {
    name: 'exit',
    colour: ZONE_COLOURS.exit,
    glyph: 'M-8 11 v-14 a8 8 0 0 1 16 0 v14 z M2 2 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0 z',
  },
} satisfies Record<string, ZoneStyle>;

const BEAM_HEIGHT = 110;
const ZONE_GLOW = 44;

/** A block-sized square under a beam of light. (0, 0) is on the floor. */
export function zonePicture({ name, colour, glyph }: ZoneStyle): Picture {
  const [half, top] = [BLOCK / 2, -BLOCK - BEAM_HEIGHT];
  return {
    bounds: { x: -ZONE_GLOW, y: top, width: ZONE_GLOW * 2, height: -top - half + ZONE_GLOW },
    paint(pen) {
      const beam = fade(
        pen,
        top,
        -BLOCK,
        [0, 0.12, 0.45].map((alpha) => css(colour, alpha)),
      );
      bar(pen, -half, top, BLOCK, BEAM_HEIGHT + 4, beam);
      bar(pen, -half / 2, top, half, BEAM_HEIGHT, beam);
      glow(pen, { x: 0, y: -half }, ZONE_GLOW, colour, 0.6);
      const random = stream(name, 'art', 'beam');
      for (const mote of range(6)) {
        fill(pen, oval(random.between(-15, 15), -BLOCK - 8 - mote * 13, 1.2), css(WHITE, 0.9 - mote * 0.13));
      }
      moved(pen, 0, -half, () => {
        const frame = rounded(3 - half, 3 - half, BLOCK - 6, BLOCK - 6, 2);
        const inside = fade(
          pen,
          -half,
          half,
          [0.2, 0.36].map((lightness) => css(oklch(lightness, 0.08, colour.hue))),
        );
        edged(pen, frame, inside, css(INK), 3.5);
        stroke(pen, frame, css(colour), 3);
        fill(pen, glyph, css(brighten(colour, 0.1)));
      });
    },
  };
}
