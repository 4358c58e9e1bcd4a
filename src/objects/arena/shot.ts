import type { Point } from '../../core/geometry';
import type { Figure } from '../../display/sheet';
import type { Placement } from '../../display/stickers';
import type { Comfort } from '../../play/preferences';
import type { Lens } from './lens';

/** What everything in the Arena needs to draw itself once. */
export interface Shot {
  lens: Lens;
  comfort: Comfort;
  /** How far the frame lies from the last tick but one to the last, from 0 to 1. */
  between: number;
  /** Ticks, with that fraction. */
  time: number;
  /** Shows a figure at a point of the Arena, over all that was put before it. */
  put: (
    figure: Figure,
    point: Point,
    pose?: Pick<Placement, 'rotation' | 'alpha' | 'scaleX' | 'scaleY'>,
  ) => void;
}
