import { lerp } from '../../../engine/core/geometry';
import { stream } from '../../../engine/core/random';
import {
  around,
  bar,
  edged,
  fade,
  fill,
  glow,
  oval,
  placed,
  stroke,
  within,
} from '../../../generation/art/brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../../../generation/art/colour';
import { DANGER, INK } from '../../../generation/art/gameplayColours';
import type { Pen, Picture } from '../../../generation/art/picture';
import { named } from '../../../objects/figures';

export const BONE = oklch(0.95, 0.06, 85);
export const FLAME = oklch(0.88, 0.18, 88);
export const WHITE_HOT = oklch(0.96, 0.12, 100);
export const GEM = oklch(0.9, 0.16, 190);

/** The hue of its head. All are hot, to stand out from any night or dusk. */
const HUES = [345, 358, 10, 22];
/** Degrees by which the hue moves on from head to tail, in so many shades. */
const SWEEP = 48;
const SHADES = 10;

export function serpentHue(seed: string): number {
  return stream(seed, 'serpent').pick(HUES);
}

/** `along` is 0 at the head and 1 at the tail. */
export function scaleColour(hue: number, along: number): Colour {
  const shade = Math.round(along * SHADES) / SHADES;
  return oklch(lerp(0.63, 0.76, shade), 0.21, hue + SWEEP * shade);
}

// The parts of the serpent's body at their largest. Each faces right, with its back up.

export const SEGMENT_RADIUS = 25;

/** Laid under all the segments, these make one outline. */
function outlinePicture(radius: number): Picture {
  return {
    bounds: around(radius + 1),
    paint: (pen) => fill(pen, oval(0, 0, radius), css(INK)),
  };
}

/** It is never turned, so that the light always comes from above. */
function segmentPicture(colour: Colour, shownRadius: number): Picture {
  const radius = SEGMENT_RADIUS;
  return {
    bounds: around(shownRadius + 1),
    paint(pen) {
      pen.scale(shownRadius / radius, shownRadius / radius);
      const shades = [brighten(colour, 0.12), colour, shadeOf(colour, 0.17)].map((shade) => css(shade));
      fill(pen, oval(0, 0, radius), css(shadeOf(colour, 0.27)));
      fill(pen, oval(0, 0, radius - 1.5), fade(pen, -radius, radius, shades));
      stroke(pen, 'M-11 -15 Q0 -22 11 -15', css(WHITE, 0.3), 3);
    },
  };
}

function bellyPicture(): Picture {
  return {
    bounds: around(14, 9),
    paint: (pen) => edged(pen, oval(0, 0, 11.5, 6.5), css(BONE), css(brighten(BONE, -0.4), 0.8), 1.2),
  };
}

/** (0, 0) is the middle of its segment. */
function spinePicture(): Picture {
  return {
    bounds: { x: -26, y: -54, width: 44, height: 44 },
    paint(pen) {
      edged(pen, 'M13 -18 Q6 -40 -20 -49 Q-9 -34 -13 -18 z', css(BONE), css(INK), 2.5);
      fill(pen, 'M-1 -18 Q-2 -37 -20 -49 Q-9 -34 -13 -18 z', css(brighten(BONE, -0.14)));
    },
  };
}

function tailPicture(): Picture {
  return {
    bounds: { x: -52, y: -28, width: 58, height: 56 },
    paint(pen) {
      edged(
        pen,
        'M2 0 Q-14 -22 -46 -23 Q-33 -13 -30 -6 L-47 0 L-30 6 Q-33 13 -46 23 Q-14 22 2 0',
        css(BONE),
        css(INK),
        2.5,
      );
      stroke(pen, 'M-4 0 L-28 -14 M-4 0 L-32 0 M-4 0 L-28 14', css(brighten(BONE, -0.22)), 2);
    },
  };
}

/** Wraps a segment that hurts, and streams out behind it. */
function flamePicture(): Picture {
  return {
    bounds: { x: -66, y: -44, width: 104, height: 88 },
    paint(pen) {
      const tongues =
        'M33 0 Q30 -32 -8 -34 L-44 -40 L-30 -22 L-62 -14 L-38 0 L-60 17 L-30 22 L-42 39 L-8 34 Q30 32 33 0';
      edged(pen, tongues, css(FLAME), css(DANGER, 0.8), 2);
    },
  };
}

// The serpent's head faces right. (0, 0) is the middle of the first segment.

/** A mask of bone covers its face, but for when it is `bare` or `dazed`. */
export type Mien = 'glare' | 'roar' | 'bare' | 'dazed';

const SKULL =
  'M-34 2 Q-37 -32 -4 -35 Q20 -36 30 -22 Q44 -19 56 -19 Q70 -17 69 -3 Q68 6 58 6 L10 9 Q4 30 -14 28 Q-32 24 -34 2';
const MASK = 'M-22 -40 L-12 -22 L-22 -8 L2 -6 L10 2 L20 -7 L44 -6 L52 -12 L72 -8 L72 -40 z';
const JAW = 'M-12 6 L56 8 Q64 12 58 20 Q30 31 0 29 Q-16 24 -12 6';
const HORN = 'M8 0 Q4 -26 -22 -34 Q-36 -38 -44 -52 Q-46 -28 -26 -18 Q-14 -12 -12 4 z';
const FRILL = 'M-18 -14 L-56 -24 L-44 -6 L-64 4 L-42 11 L-52 30 L-16 20 z';
const EYE = oklch(0.95, 0.16, 100);
const MOUTH = oklch(0.3, 0.11, 15);

/** Radians by which the jaw hangs open. */
const GAPES: Readonly<Record<Mien, number>> = { glare: 0.14, roar: 0.68, bare: 0.22, dazed: 0.05 };

function headPicture(colour: Colour, mien: Mien): Picture {
  return {
    bounds: { x: -70, y: -86, width: 146, height: 152 },
    paint(pen) {
      const skin = fade(
        pen,
        -34,
        30,
        [brighten(colour, 0.12), colour, brighten(colour, -0.13)].map((it) => css(it)),
      );
      edged(pen, FRILL, css(oklch(0.78, 0.18, colour.hue + 50)), css(INK), 2.5);
      stroke(pen, 'M-30 -6 L-48 -18 M-30 3 L-54 4 M-30 12 L-45 23', css(brighten(colour, -0.1)), 2);
      edged(pen, placed(HORN, 16, -28, 0.25, 0.85), css(brighten(BONE, -0.16)), css(INK), 2.5);
      paintJaw(pen, colour, GAPES[mien]);
      for (const [x, length] of [
        [55, 15],
        [42, 9],
        [30, 8],
        [19, 6],
      ] as const) {
        edged(pen, `M${x - 4} 5 L${x} ${7 + length} L${x + 4} 5 z`, css(WHITE), css(INK), 1.2);
      }
      edged(pen, SKULL, skin, css(INK), 3);
      if (mien === 'glare' || mien === 'roar') paintMask(pen);
      if (mien === 'dazed') paintDaze(pen);
      else paintGlare(pen);
      edged(pen, placed(HORN, -10, -26), css(BONE), css(INK), 2.5);
      fill(pen, oval(59, -10, 3.2, 2, 0.5), css(INK));
    },
  };
}

/** The one place where it can be hurt. It floats over the brow, so it is a picture of its own. */
function gemPicture(): Picture {
  return {
    bounds: around(40),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 40, GEM, 0.9);
      edged(pen, 'M0 -15 L11 -2 L0 13 L-11 -2 z', css(GEM), css(INK), 2.5);
      fill(pen, 'M0 -15 L0 -2 L-11 -2 z', css(WHITE));
      fill(pen, 'M0 13 L0 -2 L11 -2 z', css(brighten(GEM, -0.2)));
    },
  };
}

function paintJaw(pen: Pen, colour: Colour, gape: number): void {
  const [x, y] = [54 * Math.cos(gape), 8 + 54 * Math.sin(gape)];
  fill(pen, `M0 0 L54 2 Q${x - 16} ${y / 2} ${x - 6} ${y} L0 20 z`, css(MOUTH));
  for (const x of [49, 36, 25])
    edged(pen, placed(`M${x - 4} 9 L${x} -2 L${x + 4} 9 z`, 0, 0, gape), css(WHITE), css(INK), 1.2);
  edged(pen, placed(JAW, 0, 0, gape), css(brighten(colour, -0.1)), css(INK), 3);
  stroke(pen, placed('M4 25 Q30 27 53 18', 0, 0, gape), css(BONE), 4);
}

function paintMask(pen: Pen): void {
  within(pen, new Path2D(SKULL), () => {
    edged(pen, MASK, fade(pen, -36, 0, [css(WHITE), css(BONE), css(brighten(BONE, -0.17))]), css(INK), 2);
  });
  edged(pen, 'M44 -20 L54 -35 L57 -19 z', css(BONE), css(INK), 2);
}

function paintGlare(pen: Pen): void {
  edged(pen, 'M-3 -25 L27 -15 Q18 -5 7 -8 Q-3 -12 -3 -25', css(EYE), css(INK), 3);
  fill(pen, oval(14, -14, 2.6, 7), css(INK));
  stroke(pen, 'M-8 -29 L31 -16', css(INK), 5);
}

function paintDaze(pen: Pen): void {
  edged(pen, oval(14, -13, 11), css(EYE), css(INK), 2.5);
  stroke(pen, 'M14 -13 q3 -1 2 3 q-5 4 -7 -3 q1 -7 8 -5 q6 3 4 9', css(INK), 2);
  edged(pen, 'M38 7 L52 7 Q56 24 47 25 Q38 24 38 7', css(oklch(0.78, 0.14, 5)), css(INK), 2);
}

// The marks of a tell. They are told by their shape: a lane of arrows, a dome, a cracking mound.

const SHOCK_RADIUS = 130;
/** Darker than any sky, and red against a cold one. */
const SHADOW = brighten(DANGER, -0.27);
const EARTH = oklch(0.5, 0.05, 40);

/** One stretch of a lane that leads right. */
function lanePicture(length: number, halfWidth: number): Picture {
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
function domePicture(radius: number, height: number): Picture {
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
function moundPicture(): Picture {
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
function shockPicture(colour: Colour): Picture {
  return {
    bounds: around(SHOCK_RADIUS + 4),
    paint(pen) {
      stroke(pen, oval(0, 0, SHOCK_RADIUS - 6), css(colour, 0.2), 12);
      stroke(pen, oval(0, 0, SHOCK_RADIUS), css(colour), 2.5);
    },
  };
}

function stonePicture(): Picture {
  return {
    bounds: around(9),
    paint: (pen) => edged(pen, 'M-6 -3 L0 -7 L7 -2 L4 6 L-5 5 z', css(brighten(EARTH, 0.14)), css(INK), 1.5),
  };
}

/** Of a shell, or of the mask. */
function shardPicture(): Picture {
  return {
    bounds: around(11),
    paint: (pen) => edged(pen, 'M-8 5 L-2 -8 L8 -1 L2 2 z', css(BONE), css(INK), 1.5),
  };
}

export const serpentFigures = {
  shard: named('serpent shard', shardPicture),
  head: named('serpent head', headPicture),
  gem: named('serpent gem', gemPicture),
  outline: named('serpent outline', outlinePicture),
  segment: named('serpent segment', segmentPicture),
  belly: named('serpent belly', bellyPicture),
  spine: named('serpent spine', spinePicture),
  tail: named('serpent tail', tailPicture),
  flame: named('serpent flame', flamePicture),
  lane: named('serpent lane', lanePicture),
  dome: named('serpent dome', domePicture),
  mound: named('serpent mound', moundPicture),
  shock: named('serpent shock', shockPicture),
  stone: named('serpent stone', stonePicture),
};
