import type { Point } from '../../engine/core/geometry';
import type { Figure } from '../../platform/display/textureAtlas';
import type { Placement } from '../../platform/display/spritePool';
import type { Comfort } from '../../platform/preferences';
import type { Lens } from '../../games/arena/view/arenaCamera';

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
