import { JUMP_RISE } from '../../../engine/routes/landings';
import { floating } from '../../../generation/world/composed/masons';
import { above } from '../../../generation/world/composed/plot';
import { defineBiome, type Segments } from '../../../generation/world/composed/segment';
import { pit, stepsBetween } from '../../../generation/world/composed/shapes';
import { battery, CANNON_STORY } from '../../devices/cannon';
import { CLOUD_STORY, cloudAt } from '../../devices/cloud';
import { UPDRAFT_STORY, updraftAtColumn } from '../../devices/updraft';

/** Blocks above and below its start between which the isles hang. */
const DRIFT = 4;
/** Rows of rock under the middle of an isle. */
const KEEL = 4;

const SKY_SEGMENTS: Segments = {
  /** Small isles in a rising line. */
  steppingIsles: {
    rise: [0, 4],
    risky: true,
    draw(plot, { low, high, bed, roll, gap }) {
      for (const level of [...stepsBetween(low, high, 2), high, high])
        pit(plot, gap(level - plot.brink.level), bed, level, roll(3, 4));
    },
  },
  /** A broad isle with a ruin on it. */
  ruin: {
    rise: [0, 1],
    draw(plot, { low, high, bed, roll, gap }) {
      const { far: lawn } = pit(plot, gap(), bed, low, roll(9, 11));
      plot.nook(plot.thin(above(lawn, JUMP_RISE, 4)));
      plot.battleground(lawn);
      pit(plot, gap(high - low), bed, high);
    },
  },
};

/** Isles with no floor. */
export const sky = defineBiome({
  kind: 'sky',
  title: 'The Sky',
  text: 'Isles with no floor.',
  places: ['Isle', 'Reach', 'Roost', 'Landing'],
  isNeverFirst: true,
  terrain: {
    medium: 'void',
    mason(plot, _, random) {
      const keel = KEEL + random.int(-1, 1);
      return floating(plot, (inland) => Math.min(inland + 1, keel));
    },
    pitDepth: 3,
    segments: SKY_SEGMENTS,
    stories: [UPDRAFT_STORY, CLOUD_STORY, CANNON_STORY],
    mixes: [
      {
        of: [UPDRAFT_STORY, CLOUD_STORY],
        rise: [2, 3],
        draw(plot, { low, high, bed }) {
          const { near, gap, far } = pit(plot, 17, bed, high);
          const column = updraftAtColumn(plot, gap.x + 4, low, 5);
          plot.twoWay('jump', near, column, cloudAt(plot, gap.x + 10, high), far);
        },
      },
      {
        of: [CANNON_STORY, CLOUD_STORY],
        draw(plot, { low, bed }) {
          const { near, there, gap, back, far } = battery(plot, 19, bed, low);
          const cloud = cloudAt(plot, gap.x + 8, low);
          plot.way('dash', near, there, cloud, far);
          plot.way('dash', far, back, cloud, near);
        },
      },
      {
        of: [CANNON_STORY, UPDRAFT_STORY],
        rise: [5, 6],
        draw(plot, { low, high, bed }) {
          const { near, there, gap, back, far } = battery(plot, 14, bed, high);
          plot.way('run', near, there, updraftAtColumn(plot, gap.x + 8, low, high - low + 4), far);
          plot.way('run', far, back, near);
        },
      },
    ],
    shape(course) {
      while (course.beats.length > 0) course.advance(course.toward(0, DRIFT));
    },
  },
});
