// The few parts that a creature is drawn from. Each is painted once, and then only moved.
import { type Box, boxAround, padded } from '../../../engine/core/geometry';
import { keysOf, range } from '../../../engine/core/lists';
import { around, edged, fade, fill, oval, placed, stroke, union, within } from '../brush';
import { brighten, type Colour, css, mix, oklch, shadeOf, WHITE } from '../colour';
import { ENERGY, healthColour, INK } from '../gameplayColours';
import type { Pen } from '../picture';
import type { Anatomy, Gear, Limb } from './anatomy';
import { alarmOf, part, type RigPart } from './commonParts';
import { type Mien, MIENS, paintMien, paintPupils, paintWhites } from './face';
import type { Build } from './rig/stance';

/** The outline is a band in the colour of health, between two lines of ink. */
const INK_LINE = 1.55;
const HEALTH_BAND = { small: 2.2, common: 2.2, elite: 4, giant: 1.3 };
const SIZES = { small: 0.72, common: 1, elite: 1.12 };
/** By name, or for a giant the px from the floor to the top of its trunk. */
export type Stature = keyof typeof SIZES | number;

/** The band's shades from the last of health to the whole, and after them white. */
export const SHADES = 5;
const BANDS = [...range(SHADES).map((shade) => healthColour(shade / (SHADES - 1))), WHITE];
const PLASTER = oklch(0.93, 0.05, 70);

export type Condition = 'whole' | 'patched' | 'struck';

export interface Kit {
  anatomy: Anatomy;
  /** How much larger than its anatomy it is, and its proportions at that size. */
  size: number;
  build: Build;
  /** px from the floor to the top of its horns or ears. */
  height: number;
  /** The outer ink and the band, in each shade. A villager has none. */
  rims: RigPart[];
  bodies: Record<Condition, RigPart>;
  /** The outer ink lies under the trunk's rim and the rest over it, which joins their outlines into one. */
  limbs: { limb: Limb; ink: RigPart; shades: RigPart[] }[];
  gear: { piece: Gear; part: RigPart }[];
  pupils: RigPart;
  miens: Record<Mien, RigPart>;
  shoe?: RigPart;
  hand?: RigPart;
  /** What a dash leaves behind. */
  echo: RigPart;
  alarm: RigPart;
}

export function kitFor(name: string, anatomy: Anatomy, skin: Colour, stature: Stature): Kit {
  const { build, face, accent, above, beside = 0, clothes, shoe, hands } = anatomy;
  const { half, tall, legs } = build;
  const isGiant = typeof stature === 'number';
  const size = isGiant ? stature / (legs + 2 * tall) : SIZES[stature];
  const outline = 2 * INK_LINE + (clothes ? 0 : HEALTH_BAND[isGiant ? 'giant' : stature]);
  const make = (label: string, bounds: Box, paint: (pen: Pen) => void): RigPart =>
    part(`${name} ${label}`, bounds, paint, size);
  const ink = (pen: Pen, shape: Path2D | string): void => stroke(pen, shape, css(INK), 2 * outline);
  const band = (pen: Pen, shape: Path2D | string, colour: Colour): void =>
    stroke(pen, shape, css(colour), 2 * (outline - INK_LINE));

  const top = anatomy.crest || clothes ? above : 0;
  const frame = { x: -half - beside, y: -tall - top, width: 2 * (half + beside), height: 2 * tall + top };
  const whole = (): Path2D => union([new Path2D(anatomy.trunk), ...(anatomy.crest?.() ?? [])]);
  const body = (condition: Condition): RigPart =>
    make(condition, padded(frame, 2.5), (pen) => paintBody(pen, anatomy, skin, condition));
  const rim = (colour: Colour, shade: number): RigPart =>
    make(`rim ${shade}`, padded(frame, outline + 0.5), (pen) => {
      ink(pen, whole());
      band(pen, whole(), colour);
      // Hollow, or it would show through a creature that is faint.
      pen.globalCompositeOperation = 'destination-out';
      fill(pen, anatomy.trunk, css(INK));
    });
  const limbs = anatomy.limbs ?? [];
  // Twins share their pictures.
  const labelOf = ({ shape, lining }: Limb): string =>
    `limb ${limbs.findIndex((it) => it.shape === shape && it.lining === lining)}`;
  const faceBounds = { x: -12, y: -tall, width: 12 + (face.reach ?? 15), height: tall + 12 };
  const mien = (it: Mien): [Mien, RigPart] => [
    it,
    make(it, faceBounds, (pen) => paintMien(pen, face, it, shadeOf(skin, 0.1))),
  ];

  return {
    anatomy,
    size,
    build: { ...build, half: half * size, tall: tall * size, legs: legs * size },
    height: Math.ceil((legs + 2 * tall + above + outline) * size),
    rims: clothes ? [] : BANDS.map(rim),
    bodies: { whole: body('whole'), patched: body('patched'), struck: body('struck') },
    limbs: limbs.map((limb) => ({
      limb,
      ink: make(labelOf(limb), padded(limb.bounds, outline + 0.5), (pen) => ink(pen, limb.shape)),
      shades: BANDS.map((colour, shade) =>
        make(`${labelOf(limb)} ${shade}`, padded(limb.bounds, outline - 0.5), (pen) => {
          band(pen, limb.shape, colour);
          edged(pen, limb.shape, css(skin), css(INK), INK_LINE);
          fill(pen, limb.lining ?? '', css(accent));
        }),
      ),
    })),
    gear: (anatomy.gear ?? []).map((piece, index) => ({
      piece,
      part: make(`gear ${index}`, piece.bounds, (pen) => piece.paint(pen)),
    })),
    pupils: make('pupils', padded(boxAround(face.eyes), 5), (pen) => paintPupils(pen, face)),
    miens: Object.fromEntries(keysOf(MIENS).map(mien)) as Record<Mien, RigPart>,
    shoe:
      shoe &&
      part(
        `${name} shoe`,
        { x: -7, y: -9, width: 17, height: 10 },
        (pen) => paintExtremity(pen, shoe.shape, shoe.colour),
        size * (shoe.size ?? 1),
      ),
    hand:
      hands &&
      make('hand', around(5.5), (pen) => paintExtremity(pen, oval(0, 0, clothes ? 2.6 : 3.2), hands)),
    echo: make('echo', padded(frame, 3), (pen) =>
      edged(pen, whole(), css(ENERGY, 0.6), css(WHITE, 0.7), 1.5),
    ),
    alarm: alarmOf(size),
  };
}

function paintBody(pen: Pen, anatomy: Anatomy, skin: Colour, condition: Condition): void {
  const { build, accent, clothes } = anatomy;
  const { tall } = build;
  const [trunk, crest] = [new Path2D(anatomy.trunk), anatomy.crest?.() ?? []];
  const lit = (colour: Colour): Colour => (condition === 'struck' ? mix(colour, WHITE, 0.88) : colour);
  const base = lit(clothes ?? skin);
  stroke(pen, union([trunk, ...crest]), css(INK), (clothes ? 4 : 2) * INK_LINE);
  for (const shape of crest) fill(pen, shape, css(lit(accent)));
  fill(pen, trunk, fade(pen, -tall, tall, [css(brighten(base, 0.07)), css(base), css(shadeOf(base, 0.1))]));
  if (condition !== 'struck') within(pen, trunk, () => anatomy.inside?.(pen));
  anatomy.over?.(pen);
  paintWhites(pen, anatomy.face);
  if (condition !== 'patched') return;
  if (anatomy.wounds) anatomy.wounds(pen);
  else paintPlaster(pen, build);
}

function paintPlaster(pen: Pen, { half, tall }: Build): void {
  for (const turn of [-0.7, 0.7])
    edged(pen, placed('M-4 -1.3 h8 v2.6 h-8 z', 4 - half, tall / 4, turn), css(PLASTER), css(INK), 0.7);
}

function paintExtremity(pen: Pen, shape: Path2D | string, colour: Colour): void {
  edged(
    pen,
    shape,
    fade(pen, -6, 2, [css(brighten(colour, 0.08)), css(shadeOf(colour, 0.06))]),
    css(INK),
    1.4,
  );
}
