import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { dug } from '../../../generation/world/composed/masons';
import {
  above,
  endOf,
  over,
  type Plot,
  type Span,
  type Stroke,
} from '../../../generation/world/composed/plot';
import { defineBiome, type Segment } from '../../../generation/world/composed/segment';
import { pit, stairwell, zigzagUp } from '../../../generation/world/composed/shapes';
import { beatOf } from '../../../generation/world/composed/story';
import { boulder, BOULDER_STORY, boulderRun } from '../../devices/boulder';
import { GEYSER_STORY, geyserIn } from '../../devices/geyser';
import { SPIKE_STORY } from '../../devices/spikes';
import { CAVERN_SEGMENTS } from './cavernSegments';

/** Blocks that each beat would like to lose, and columns that a passage runs before it plunges and turns back. */
const SLOPE = -4;
const PASSAGE = 55;
/** Blocks of air over a floor, which leaves room for a high line. */
const VAULT = 8;
/** Columns on each side of a floor over which that is kept, and rows by which the roof then comes down in a column. */
const ROOF = { span: 3, slope: 2 };

/** A drop from ledge to ledge, past spikes at its foot. It is deep enough for any segment to fit under the passage before. */
const PLUNGE: Segment = {
  rise: [18, 20],
  turns: true,
  draw(plot, { low, high }) {
    const floor = stairwell(plot, low, high, 5);
    plot.floors.push(over(plot.hazard(2, low - 1), high));
    for (const ledge of zigzagUp({ ...floor, width: 7 }, high, 3)) plot.thin(ledge);
  },
};

/** The roof comes down as far as it can without getting in the way of a jump, and is ragged. */
function cave(plot: Plot, _: number, random: Random): Stroke[] {
  const roomFor = ({ x, width, level }: Span, across: number): number =>
    level + VAULT - ROOF.slope * Math.max(0, x - across - ROOF.span, across - (x + width) - ROOF.span);
  const dent = random.int(2, 4);
  return dug(
    plot,
    (x) => Math.max(...plot.floors.map((floor) => roomFor(floor, x))) - (Math.floor(x / dent) % 2),
  );
}

/** A descent, by passages that slope down and turn back under each other. */
export const caverns = defineBiome({
  kind: 'caverns',
  title: 'The Caverns',
  text: 'A descent among geysers and boulders.',
  places: ['Deep', 'Grotto', 'Hollow', 'Shaft'],
  terrain: {
    medium: 'rock',
    mason: cave,
    pitDepth: 3,
    segments: CAVERN_SEGMENTS,
    stories: [GEYSER_STORY, BOULDER_STORY, SPIKE_STORY],
    mixes: [
      {
        of: [GEYSER_STORY, SPIKE_STORY],
        draw(plot, { low }) {
          for (const index of range(3)) {
            const { near, gap, far } = pit(plot, 5, low - 1, low, 1);
            geyserIn(plot, gap, low, -50 * index);
            plot.twoWay('jump', near, far);
          }
        },
      },
      {
        of: [BOULDER_STORY, SPIKE_STORY],
        draw(plot, { low }) {
          const near = plot.brink;
          const before = plot.ground(6, low - 1);
          const { far: beyond } = pit(plot, 2, low - 2, low - 1, 6);
          plot.machine(boulder, { ...before, width: endOf(beyond) - before.x }, 2, 0, -1);
          const far = plot.ground(2, low);
          plot.twoWay('jump', near, above(before, 0, 1), above(beyond, 0, 1), far);
        },
      },
      {
        of: [BOULDER_STORY, GEYSER_STORY],
        draw(plot, { low }) {
          const { near, gap, far } = boulderRun(plot, 13);
          geyserIn(plot, { ...gap, x: gap.x + 3, width: 1 }, low);
          plot.twoWay('jump', near, above(gap, 0, 1), far);
        },
      },
    ],
    shape(course) {
      while (course.beats.length > 0) {
        const mouth = course.column;
        while (course.beats.length > 0 && Math.abs(course.column - mouth) < PASSAGE) course.advance(SLOPE);
        course.lay(beatOf('plunge', PLUNGE), -course.random.int(18, 20));
      }
    },
  },
});
