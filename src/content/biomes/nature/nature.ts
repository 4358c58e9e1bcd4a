import { Cell } from '../../../engine/physics/blocks';
import { bedrock, BOTTOMLESS, floating, hazardOn } from '../../../generation/world/composed/masons';
import { above, type Plot, type Stroke } from '../../../generation/world/composed/plot';
import { defineBiome, type Segment } from '../../../generation/world/composed/segment';
import { pit, zigzagUp } from '../../../generation/world/composed/shapes';
import { beatOf } from '../../../generation/world/composed/story';
import { CAP_STORY, capAt } from '../../devices/bounceCap';
import { BRAMBLE_STORY } from '../../devices/brambles';
import { SWING_STORY, swingAt } from '../../devices/ropeSwing';
import { NATURE_SEGMENTS } from './natureSegments';

/** Blocks above the forest floor: of the canopy, and from which a way counts as up in it. */
const CANOPY = { height: 12, from: 7 };
/** The altitude of the brambles under the canopy. */
const UNDERGROWTH = -3;
/** Beats that the way stays on the floor or in the canopy, before it crosses to the other. */
const SPELL = { min: 3, max: 4 };
const TRUNK = 2;

/** A great tree, with boughs and a spring to climb it by. */
const GREAT_TREE: Segment = {
  rise: [9, 14],
  draw(plot, { low, high }) {
    plot.ground(1, low);
    plot.launcher(low);
    const foot = plot.ground(6, low);
    for (const bough of zigzagUp(foot, high, 3)) plot.thin(bough);
    plot.ground(TRUNK, high);
  },
};

/** In the canopy, ground is a bough with brambles far below, and a place to rest stands on a trunk. */
function wood(plot: Plot, altitude: number): Stroke[] {
  const isAloft = plot.grounds.every(({ level, isPit }) => isPit || altitude + level >= CANOPY.from - 3);
  if (!isAloft) return bedrock(plot);
  const floor = { x: 0, width: plot.width, level: UNDERGROWTH - altitude, isPit: true };
  const trunks = plot.uses.filter(({ use, span }) => use === 'restart' && span.level === plot.brink.level);
  return [
    { ...floor, rows: BOTTOMLESS, cell: Cell.Solid },
    ...hazardOn(floor),
    ...floating(plot, (inland) => (inland > 2 ? 2 : 1)),
    ...trunks.map(({ span }) => ({ ...above(span, 0, TRUNK), rows: BOTTOMLESS, cell: Cell.Solid })),
  ];
}

/** A floor and a canopy. The way climbs from one to the other, and comes down again. */
export const nature = defineBiome({
  kind: 'nature',
  title: 'The Forest',
  text: 'A floor and a canopy, with caps and swings.',
  places: ['Mill', 'Grove', 'Glade', 'Ford'],
  terrain: {
    medium: 'air',
    mason: wood,
    pitDepth: 3,
    segments: NATURE_SEGMENTS,
    stories: [CAP_STORY, SWING_STORY, BRAMBLE_STORY],
    mixes: [
      {
        of: [CAP_STORY, SWING_STORY],
        rise: [1, 2],
        draw(plot, { low, high, bed }) {
          const { near, gap, far } = pit(plot, 20, bed, high);
          plot.twoWay('jump', near, capAt(plot, gap.x + 4, low - 1), swingAt(plot, gap.x + 9, low + 1), far);
        },
      },
      {
        of: [CAP_STORY, BRAMBLE_STORY],
        draw(plot, { low, bed }) {
          const near = plot.brink;
          const first = capAt(plot, plot.hazard(7, bed).x + 4, low - 1);
          plot.hazard(2, low + 1);
          const { gap, far } = pit(plot, 7, bed, low);
          plot.twoWay('jump', near, first, capAt(plot, gap.x + 1, low - 1), far);
        },
      },
      {
        of: [SWING_STORY, BRAMBLE_STORY],
        draw(plot, { low, bed }) {
          const near = plot.brink;
          const seat = swingAt(plot, plot.hazard(12, bed).x + 2, low);
          plot.hazard(1, low + 1);
          plot.twoWay('jump', near, seat, pit(plot, 1, bed, low).far);
        },
      },
    ],
    shape(course) {
      for (let altitude = 0; course.beats.length > 0; altitude = CANOPY.height - altitude) {
        if (course.sections.length > 2) course.lay(beatOf('tree', GREAT_TREE), altitude - course.altitude);
        for (let left = course.random.int(SPELL.min, SPELL.max); left > 0; left--)
          course.advance(course.toward(altitude, 1));
      }
    },
  },
});
