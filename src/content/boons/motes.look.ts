// The shapes that several boons show, on their emblems and in their effects. Each lies round (0, 0).
import { range } from '../../engine/core/lists';
import type { Player } from '../../engine/state';
import { around, placed, TURN, union } from '../../generation/art/brush';
import type { Colour } from '../../generation/art/colour';
import { HEART } from '../../generation/art/gameplayColours';
import { GEM, HEART_SHAPE, paintPart } from '../../generation/art/pictures/parts';
import { UP } from '../../objects/effects/bursts';
import type { Burst } from '../../objects/effects/particles';
import { figures } from '../../objects/figures';
import type { Figure } from '../../platform/display/backend';
import { FAMILIES } from './families.look';

export const BLAZE = 'M0 15 C-15 15 -14 0 -7 -7 Q-6 -1 -3 -2 Q-5 -11 4 -18 Q3 -9 9 -4 C15 3 12 15 0 15 z';
/** It points right. */
export const SHARD = 'M12 0 L-5 4.5 L-10 0 L-5 -4.5 z';

const ARM = 'M-1.5 0 V-5.5 L-5 -8.5 L-3.4 -10.4 L-1.5 -8.8 V-13 h3 V-8.8 L3.4 -10.4 L5 -8.5 L1.5 -5.5 V0 z';

export function snowflake(): Path2D {
  return radial(ARM, 6);
}

/** Copies of a shape, turned evenly about (0, 0). */
export function radial(shape: Path2D | string, count: number): Path2D {
  return union(range(count).map((copy) => placed(shape, 0, 0, (copy * TURN) / count)));
}

/** A small thing that an effect throws. It is edged in ink, to show on any sky. `reach` is in px from its middle. */
export function mote(name: string, colour: Colour, shape: string | (() => Path2D), reach = 14): Figure {
  return figures.of('mote', {
    kind: name,
    picture: {
      bounds: around(reach + 2),
      paint: (pen) =>
        paintPart(pen, typeof shape === 'string' ? shape : shape(), colour, [-reach, reach], 1.2),
    },
  });
}

export const MOTES = {
  flame: mote('flame', FAMILIES.fire.colour, BLAZE, 18),
  flake: mote('flake', FAMILIES.frost.colour, snowflake),
  shard: mote('shard', FAMILIES.frost.colour, SHARD),
  gem: mote('gem', FAMILIES.embers.colour, GEM, 8),
  heart: mote('heart', HEART, HEART_SHAPE),
};

/** One picture, which is at its largest at once, for the hit-stop to hold. */
export function stamp(figure: Figure, size: number, more: Partial<Burst> = {}): Burst {
  return { figure, ticks: 16, scale: [size, size * 0.75], fadeFrom: 0.55, ...more };
}

export function spray(figure: Figure, count: number, speed: number, more: Partial<Burst> = {}): Burst {
  return { figure, count, speed, ticks: 28, scale: [0.9, 0.5], fadeFrom: 0.65, ...more };
}

/** For a spray that is thrown up, and falls back. */
export const FOUNTAIN: Partial<Burst> = { heading: UP, spread: 0.3, gravity: 0.16, ticks: 34 };

/** A string of them flies to a point, or after a body. */
export function volley(
  figure: Figure,
  count: number,
  seeks: Burst['seeks'],
  more: Partial<Burst> = {},
): Burst {
  return spray(figure, count, 3, { ticks: 16, scale: [0.6, 0.8], fadeFrom: 0.92, seeks, ...more });
}

/** Straight behind the player, in turns. */
export function astern({ facing }: Player): number {
  return facing > 0 ? 0.5 : 0;
}
