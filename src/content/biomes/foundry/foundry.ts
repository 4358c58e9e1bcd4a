import { at, range } from '../../../engine/core/lists';
import { dug } from '../../../generation/world/composed/masons';
import { above, over, type Plot, type Stroke } from '../../../generation/world/composed/plot';
import {
  defineBiome,
  type Segment,
  type Segments,
  type Way,
} from '../../../generation/world/composed/segment';
import { dip, hops, ladder, pit, stairwell, zigzagUp } from '../../../generation/world/composed/shapes';
import { beatOf, REST } from '../../../generation/world/composed/story';
import { BELT_STORY, beltOn } from '../../devices/belt';
import { CRUSHER_STORY, crusherOver } from '../../devices/crusher';
import { saw, SAW_STORY, sawIn } from '../../devices/saw';

/** Blocks: from the lower rooms to the upper ones, and of air over a room's highest floor and in a doorway. */
const STOREY = 20;
const ROOM = { least: 9, over: 5, door: 3 };
/** The share of the beats that lie in the lower rooms. */
const LOWER_SHARE = 0.45;
/** Columns short of the start: within which no beat fits, and no drain. And the width of the hatch's shaft. */
const HATCH = { noBeat: 40, noDrain: 17, bore: 5 };

const DRAIN: Segment = { draw: (plot, { low, bed, gap }) => void pit(plot, gap(), bed, low, 1) };

/** Gantries up a shaft, from the lower rooms to the upper ones. */
const HOIST: Segment = {
  rise: [STOREY, STOREY],
  turns: true,
  draw(plot, { low, high }) {
    const floor = stairwell(plot, low, high, 7);
    for (const gantry of zigzagUp(floor, high, 3)) plot.thin(gantry);
  },
};

const FOUNDRY_SEGMENTS: Segments = {
  /** A furnace bars the room, and is climbed by the flue before it. */
  furnace: {
    draw(plot, { low, roll }) {
      const top = low + roll(5, 6);
      const porch = plot.ground(2, low);
      plot.ground(3, low);
      plot.slab(over(porch, top + 1), top - low - 1);
      plot.nook(plot.ground(roll(4, 5), top));
      ladder(plot, plot.ground(3, low), top);
    },
  },
  /** Gantries over a casting pit. */
  gantries: {
    risky: true,
    draw(plot, { low, bed, roll, gap }) {
      const run = hops(plot, { from: low, to: low }, [low + 1, low + roll(1, 2), low + 1], {
        platform: () => 2,
        gap,
      });
      plot.hazard(run.width, bed);
      for (const gantry of run.platforms) plot.thin(gantry);
    },
  },
  /** Stacked ingots, with a shelf above them. */
  stores: {
    draw(plot, { low, roll }) {
      plot.ground(2, low + 2);
      const floor = plot.ground(roll(7, 8), low);
      plot.ground(2, low + 3);
      plot.nook(plot.thin(above(floor, 5, 4)));
      plot.battleground(floor);
    },
  },
};

/** Each segment is a room with a level ceiling, and each short rest a doorway. */
function rooms(plot: Plot): Stroke[] {
  const { level } = at(plot.grounds, 0);
  const highest = Math.max(...plot.floors.map((floor) => floor.level));
  const ceiling =
    plot.width <= REST.breath ? level + ROOM.door : Math.max(level + ROOM.least, highest + ROOM.over);
  return dug(plot, () => ceiling);
}

/** Closes the loop: a corridor leads back over the start, to a hatch that drops onto it. */
function layHatch(course: Way): void {
  course.rest(course.column + 1, (plot) => {
    const shaft = { x: plot.width - HATCH.bore - 1, width: HATCH.bore, level: 0 };
    plot.moveRestart({ x: 0, width: 1, level: 0 });
    plot.hollow(above(shaft, -course.altitude), course.altitude);
    plot.thin(shaft);
  });
  course.rest(REST.breath);
}

/** Tight rooms round a loop: out along the lower storey, and back along the upper. */
export const foundry = defineBiome({
  kind: 'foundry',
  title: 'The Foundry',
  text: 'Tight rooms of belts, crushers and saws.',
  places: ['Forge', 'Works', 'Kiln', 'Gantry'],
  terrain: {
    medium: 'rock',
    mason: rooms,
    pitDepth: 3,
    segments: FOUNDRY_SEGMENTS,
    stories: [BELT_STORY, CRUSHER_STORY, SAW_STORY],
    mixes: [
      {
        of: [BELT_STORY, CRUSHER_STORY],
        draw(plot, { low }) {
          for (const index of range(2)) {
            const { near, gap, far } = dip(plot, 6, low, low);
            crusherOver(plot, above(beltOn(plot, gap, -1), 0, 2), 40 * index);
            plot.twoWay('run', near, far);
          }
        },
      },
      {
        of: [BELT_STORY, SAW_STORY],
        draw(plot, { low }) {
          const { near, gap, far } = dip(plot, 9, low, low);
          plot.machine(saw, beltOn(plot, gap, 1), 1);
          plot.twoWay('jump', near, above(gap, 0, 1), far);
        },
      },
      {
        of: [CRUSHER_STORY, SAW_STORY],
        draw(plot, { low, bed }) {
          const { near, gap, far: sill } = pit(plot, 5, bed, low, 1);
          sawIn(plot, gap, low);
          plot.twoWay('jump', near, sill);
          const { gap: anvil, far } = dip(plot, 2, low, low);
          crusherOver(plot, anvil);
          plot.twoWay('run', sill, far);
        },
      },
    ],
    shape(course) {
      const upper = course.beats.length * (1 - LOWER_SHARE);
      while (course.beats.length > upper) course.advance(course.toward(0, 0));
      course.lay(beatOf('hoist', HOIST), STOREY);
      while (course.column > HATCH.noDrain) {
        if (course.beats.length > 0 && course.column > HATCH.noBeat) course.advance(course.toward(STOREY, 0));
        else course.lay(beatOf('drain', DRAIN), 0);
      }
      layHatch(course);
      while (course.beats.length > 0) course.advance(0);
    },
  },
});
