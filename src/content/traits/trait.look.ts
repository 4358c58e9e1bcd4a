import { type Box, distance, lerp, padded, type Point } from '../../engine/core/geometry';
import { stroke } from '../../generation/art/brush';
import { type Colour, css, oklch } from '../../generation/art/colour';
import type { Anatomy, Gear } from '../../generation/art/creatures/anatomy';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { EnemyLook } from '../../objects/looks';

// What the looks of traits are made with.

/** A species' look is those of its gait, its attack and its quirk, laid on one body in that order. */
export interface TraitLook<Memory = unknown> extends Pick<
  EnemyLook<Memory>,
  'standIn' | 'turn' | 'tell' | 'effects'
> {
  /** An attack gives the colour of the skin, and the share by which the trunk is broader than most. */
  colour?: Colour;
  bulk?: number;
  adorn(anatomy: Body & Anatomy, skin: Colour): void;
}

interface Body {
  gear: Gear[];
}

export const BONE = oklch(0.95, 0.04, 90);

/** A piece of gear in one colour. `bounds` are those of its shape. */
export function solid(shape: string | (() => Path2D), colour: Colour, bounds: Box): Gear {
  return {
    bounds: padded(bounds, 3),
    paint: (pen) =>
      paintPart(pen, typeof shape === 'string' ? shape : shape(), colour, [
        bounds.y,
        bounds.y + bounds.height,
      ]),
  };
}

/** A line of some colour, edged in ink. */
export function wire(pen: Pen, path: Path2D | string, colour: Colour, width: number): void {
  stroke(pen, path, css(INK), width + 2.8);
  stroke(pen, path, css(colour), width);
}

/** Red arrows from one point toward another, which fill in as an attack is wound up. */
export function drawCourse({ sprites }: Frame, from: Point, to: Point, progress: number): void {
  const count = Math.floor(distance(from, to) / 26);
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  for (let arrow = 2; arrow <= count * Math.min(1, progress * 1.6); arrow++) {
    const [x, y] = [lerp(from.x, to.x, arrow / count), lerp(from.y, to.y, arrow / count)];
    sprites.put(figures.chevron(DANGER), { x, y, rotation, scaleX: 0.8, alpha: 0.85, depth: Depth.Shadow });
  }
}

/** A red ring round where an attack will hurt. */
export function drawReach(
  { sprites }: Frame,
  at: Point,
  radius: number,
  progress: number,
  flatness = 1,
): void {
  const scaleX = radius / RING_RADIUS;
  sprites.put(figures.ring(DANGER), {
    ...at,
    scaleX,
    scaleY: scaleX * flatness,
    alpha: 0.3 + progress * 0.5,
    depth: Depth.Shadow,
  });
}

const RING_RADIUS = 30;
