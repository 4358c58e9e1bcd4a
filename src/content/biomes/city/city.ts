import { bedrock } from '../../../generation/world/composed/masons';
import { endOf } from '../../../generation/world/composed/plot';
import { defineBiome } from '../../../generation/world/composed/segment';
import { pit } from '../../../generation/world/composed/shapes';
import { LIFT_STORY, liftIn } from '../../devices/cableLift';
import { WIRE_STORY, wireIn } from '../../devices/liveWire';
import { VENT_STORY, ventAfter } from '../../devices/steamVent';
import { CITY_SEGMENTS } from './citySegments';

/** Blocks above and below its start between which the roofs lie. */
const SKYLINE = 5;

/** Rooftops and towers from left to right, parted by deep alleys. */
export const city = defineBiome({
  kind: 'city',
  title: 'The City',
  text: 'Rooftops and towers, lifts and live wires.',
  places: ['Tower', 'Heights', 'Wharf', 'Arcade'],
  terrain: {
    medium: 'air',
    mason: bedrock,
    pitDepth: 8,
    segments: CITY_SEGMENTS,
    stories: [LIFT_STORY, WIRE_STORY, VENT_STORY],
    mixes: [
      {
        of: [LIFT_STORY, WIRE_STORY],
        rise: [4, 5],
        draw(plot, { low, high, bed }) {
          const { near, gap, far } = pit(plot, 11, bed, high);
          wireIn(plot, { ...gap, x: endOf(gap) - 3, width: 1 }, high);
          plot.twoWay('jump', near, liftIn(plot, gap, low, high), far);
        },
      },
      {
        of: [VENT_STORY, WIRE_STORY],
        rise: [3, 4],
        draw(plot, { low, high, bed }) {
          const near = plot.brink;
          const vent = ventAfter(plot, 4, bed, low - 1);
          wireIn(plot, { x: endOf(near) + 1, width: 1, level: bed }, low, 10);
          plot.twoWay('jump', near, vent, pit(plot, 4, bed, high).far);
        },
      },
      {
        of: [VENT_STORY, LIFT_STORY],
        rise: [5, 6],
        draw(plot, { low, high, bed }) {
          const near = plot.brink;
          const vent = ventAfter(plot, 4, bed, low - 1);
          const { gap, far } = pit(plot, 11, bed, high);
          plot.twoWay('jump', near, vent, liftIn(plot, gap, low + 2, high), far);
        },
      },
    ],
    shape(course) {
      while (course.beats.length > 0) course.advance(course.toward(0, SKYLINE));
    },
  },
});
