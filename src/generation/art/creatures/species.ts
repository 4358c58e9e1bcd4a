import type { Random } from '../../../core/random';
import type { Colour } from '../colour';
import type { Pen } from '../picture';
import type { Rig } from './rig';

/** The top and the underside of every trunk, inside its outline. With that, it just fits a one-block tunnel. */
export const CROWN = -35.5;
export const BELLY = -7;

/** One creature in one pose. */
export interface Figure {
  /** Half the trunk's width. */
  half: number;
  trunk: Path2D;
  /** Horns, ears and the like, which share the trunk's outline. */
  appendages: Path2D[];
  /** Painted first, outside the outline. */
  behind?: (pen: Pen) => void;
  /** Clipped to the trunk. */
  face: (pen: Pen) => void;
  /** Painted last, unclipped. */
  before?: (pen: Pen) => void;
  /** The colour of its clothes, which hide its skin and markings. */
  clothes?: Colour;
}

export interface Species {
  /** To the top of its tallest appendage, without the outline. */
  height: number;
  /** How far it reaches from its feet in any pose, if that is unusually far. */
  reach?: { front: number; back: number };
  isLegless?: boolean;
  /** Must draw the same random numbers whatever the rig, or the creature would change as it moves. */
  figure(random: Random, rig: Rig, skin: Colour): Figure;
}
