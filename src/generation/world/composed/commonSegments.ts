// The segments that every biome has.
import { range } from '../../../engine/core/lists';
import { JUMP_RISE } from '../../../engine/routes/landings';
import { endOf, over } from './plot';
import type { Segment } from './segment';
import { dip, ladder, pit } from './shapes';

/** Wide gaps between narrow footings. */
export const LEAPS: Segment = {
  rise: [0, 4],
  draw(plot, { low, high, bed, roll, gap }) {
    const count = roll(3, 4);
    for (const step of range(count)) {
      const level = low + Math.round(((high - low) * (step + 1)) / count);
      plot.hazard(gap(level - plot.brink.level), bed + plot.brink.level - low);
      plot.ground(2, level);
    }
  },
};

/** The same over a floor, so that a first world has somewhere to hang its high lines. */
export const HOLLOWS: Segment = {
  rise: [0, 4],
  draw(plot, { low, high, gap }) {
    for (const step of range(3)) {
      const level = low + Math.round(((high - low) * (step + 1)) / 3);
      const { gap: hollow } = dip(plot, gap(level - plot.brink.level), level - JUMP_RISE, level);
      if (step === 1) plot.battleground(hollow);
    }
  },
};

/** Blocks. No jump clears this, and a jump with a dash clears two more. */
const DASH_WIDTH = 8;

export const DASH_GAP: Segment = {
  draw(plot, { low, bed, difficulty, roll }) {
    for (let left = roll(2, difficulty > 0.7 ? 3 : 2); left > 0; left--) {
      const { near, far } = pit(plot, DASH_WIDTH, bed, low, 3);
      plot.twoWay('dash', near, far);
    }
  },
};

/** Columns from one lantern to the next, and blocks above the way at which they hang. */
const LANTERNS = { pitch: 5, height: 2 };

export const LANTERN_GAP: Segment = {
  rise: [0, 3],
  draw(plot, { low, high, bed, difficulty, roll }) {
    const count = roll(2, 3) + Math.round(difficulty);
    const { near, gap, far } = pit(plot, count * LANTERNS.pitch + 2, bed, high);
    const lanterns = range(count).map((index) =>
      plot.lantern(
        gap.x + 3 + index * LANTERNS.pitch,
        low + LANTERNS.height + Math.round(((high - low) * (index + 0.5)) / count),
      ),
    );
    plot.twoWay('jump', near, ...lanterns, far);
  },
};

/** Blocks from the way up to a lookout. */
export const LOOKOUT_HEIGHT = 8;

/** A branch: a climb, and ledges that lead back over the way to a nook. The drop from there closes a loop. */
export const LOOKOUT: Segment = {
  draw(plot, { low, bed, gap }) {
    const porch = plot.ground(5, low);
    plot.hazard(gap(), bed);
    const foot = plot.ground(3, low);
    const level = low + LOOKOUT_HEIGHT;
    ladder(plot, foot, level);
    plot.thin(over(foot, level));
    const top = plot.slab({ x: porch.x + 2, width: 4, level });
    plot.mark('restart', { ...top, x: endOf(top) - 1, width: 1 });
    plot.nook({ ...top, width: 2 });
  },
};

/** A gate, with its switch on a shelf before it. */
export const GATEHOUSE: Segment = {
  draw(plot, { low }) {
    const yard = plot.ground(8, low);
    plot.mark('switch', plot.thin({ x: yard.x + 2, width: 3, level: low + JUMP_RISE }));
    plot.mark('gate', plot.ground(1, low));
  },
};
