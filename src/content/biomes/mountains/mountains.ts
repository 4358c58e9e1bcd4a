import { bedrock } from '../../../generation/world/composed/masons';
import { HEADROOM, over } from '../../../generation/world/composed/plot';
import { defineBiome, type Segment } from '../../../generation/world/composed/segment';
import { pit } from '../../../generation/world/composed/shapes';
import { beatOf } from '../../../generation/world/composed/story';
import { CRUMBLE_STORY } from '../../devices/crumblingBlock';
import { GUST_STORY, gustOver } from '../../devices/gust';
import { ICICLE_STORY, icicleOver } from '../../devices/icicle';
import { MOUNTAIN_SEGMENTS } from './mountainSegments';

/** Blocks that each beat would like to gain. */
const SLOPE = 5;

/** A cleft between the mountain and a buttress, climbed by wall jumps. */
const CHIMNEY: Segment = {
  rise: [8, 12],
  draw(plot, { low, high, roll }) {
    const passage = plot.ground(2, low);
    plot.ground(roll(2, 3), low);
    plot.ground(1, high);
    plot.slab(over(passage, high), high - low - 2);
  },
};

/** Blocks up at which a world that is longer than usual goes down again, so that its grid grows no faster than its way. */
const SUMMIT = 150;

/** A climb, with a chimney after every third beat. */
export const mountains = defineBiome({
  kind: 'mountains',
  title: 'The Mountains',
  text: 'A long climb, in gusts and falling ice.',
  places: ['Pass', 'Crag', 'Cairn', 'Ridge'],
  terrain: {
    medium: 'air',
    mason: bedrock,
    pitDepth: 3,
    segments: MOUNTAIN_SEGMENTS,
    stories: [CRUMBLE_STORY, GUST_STORY, ICICLE_STORY],
    mixes: [
      {
        of: [GUST_STORY, CRUMBLE_STORY],
        rise: [1, 2],
        draw(plot, { low, high, bed }) {
          const near = plot.brink;
          const approach = plot.hazard(8, bed);
          const ledge = plot.crumbling(over(plot.hazard(3, bed), low));
          gustOver(plot, approach, low);
          const { far } = pit(plot, 4, bed, high);
          plot.twoWay('jump', near, ledge, far);
        },
      },
      {
        of: [ICICLE_STORY, CRUMBLE_STORY],
        rise: [2, 3],
        draw(plot, { low, high, bed }) {
          const { gap } = pit(plot, 11, bed, high);
          plot.crumbling(over(gap, low + 1, 3));
          icicleOver(plot, { ...gap, x: gap.x + 1, width: 1 }, high + HEADROOM - bed);
        },
      },
      {
        of: [ICICLE_STORY, GUST_STORY],
        rise: [1, 1],
        draw(plot, { low, high, bed }) {
          const { near, gap, far } = pit(plot, 8, bed, high, 7);
          gustOver(plot, gap, low);
          icicleOver(plot, { ...far, x: far.x + 4, width: 1 });
          plot.twoWay('jump', near, far);
        },
      },
    ],
    shape(course) {
      while (course.beats.length > 0) {
        while (course.beats.length > 0 && course.altitude < SUMMIT) {
          course.advance(SLOPE);
          if (course.beats.length % 3 === 1) course.lay(beatOf('chimney', CHIMNEY), course.random.int(8, 12));
        }
        while (course.beats.length > 0 && course.altitude > 0) course.advance(-SLOPE);
      }
    },
  },
});
