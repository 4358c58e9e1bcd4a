// The marks of a tell. They are told by their shape: a lane of arrows, a dome, a cracking mound.
import { around, bar, edged, fill, oval, stroke } from '../brush';
import { brighten, css, oklch, WHITE, type Colour } from '../colour';
import { DANGER, INK } from '../gameplayColours';
import type { Picture } from '../picture';
import { FLAME } from './colours';

const SHOCK_RADIUS = 130;
/** Darker than any sky, and red against a cold one. */
const SHADOW = brighten(DANGER, -0.27);
const EARTH = oklch(0.5, 0.05, 40);

/** One stretch of a lane that leads right. */
export function lanePicture(length: number, halfWidth: number): Picture {
  return {
    bounds: around(length / 2, halfWidth + 4),
    paint(pen) {
      bar(pen, -length / 2, -halfWidth, length, 2 * halfWidth, css(SHADOW, 0.72));
      for (const y of [-halfWidth, halfWidth]) {
        edged(pen, `M-11 ${y - 1} h22 v2 h-22 z`, css(WHITE), css(INK, 0.6), 1.5);
      }
      edged(pen, 'M-9 -13 L-1 -13 L10 0 L-1 13 L-9 13 L1 0 z', css(FLAME), css(INK), 2);
    },
  };
}

/** What a crash hurts, around a point some px above the floor. */
export function domePicture(radius: number, height: number): Picture {
  return {
    bounds: { x: -radius - 4, y: -radius - 4, width: 2 * radius + 8, height: radius + height + 4 },
    paint(pen) {
      const dome = `M${-radius} ${height} V0 A${radius} ${radius} 0 0 1 ${radius} 0 V${height}`;
      fill(pen, dome, css(SHADOW, 0.6));
      pen.setLineDash([14, 14]);
      stroke(pen, dome, css(INK, 0.6), 6);
      stroke(pen, dome, css(WHITE), 3);
      pen.setLineDash([]);
    },
  };
}

/** The floor, heaving over a head beneath it. */
export function moundPicture(): Picture {
  return {
    bounds: { x: -52, y: -32, width: 104, height: 36 },
    paint(pen) {
      edged(
        pen,
        'M-48 1 L-34 -11 L-22 -13 L-10 -26 L6 -23 L16 -27 L28 -13 L38 -10 L48 1 z',
        css(EARTH),
        css(INK),
        2,
      );
      fill(pen, 'M-34 -11 L-22 -13 L-10 -26 L6 -23 L-8 -17 L-18 -7 z', css(brighten(EARTH, 0.14)));
      stroke(pen, 'M0 0 L3 -10 L-4 -16 L5 -23 M3 -10 L18 -14 M-20 0 L-22 -11 M26 0 L28 -11', css(FLAME), 2.5);
    },
  };
}

/** A ring of sound or light, large enough to stay sharp as it spreads. */
export function shockPicture(colour: Colour): Picture {
  return {
    bounds: around(SHOCK_RADIUS + 4),
    paint(pen) {
      stroke(pen, oval(0, 0, SHOCK_RADIUS - 6), css(colour, 0.2), 12);
      stroke(pen, oval(0, 0, SHOCK_RADIUS), css(colour), 2.5);
    },
  };
}

export function stonePicture(): Picture {
  return {
    bounds: around(9),
    paint: (pen) => edged(pen, 'M-6 -3 L0 -7 L7 -2 L4 6 L-5 5 z', css(brighten(EARTH, 0.14)), css(INK), 1.5),
  };
}
