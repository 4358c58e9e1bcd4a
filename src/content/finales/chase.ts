import { centreOf, contains, footOf, type Place } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Blocks } from '../../engine/physics/blocks';
import { crossingOf, periodOf } from '../../engine/routes/crossingTrials';
import type { Link } from '../../engine/routes/routes';
import { hurtByHazard } from '../../engine/simulation/damage';
import { isInFinale } from '../../engine/simulation/finale';
import { sendBack } from '../../engine/simulation/player';
import { healthOf } from '../../engine/simulation/stats';
import type { Finale } from '../../engine/world';
import { beatOf, unlit } from '../../generation/world/composed/story';
import { defineFinale } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** Columns that it is run over, at least. */
const LENGTH = 172;
/** One beat in so many is plain gaps, with lanterns over them. */
const GAPS_EVERY = 3;

/** Ticks that the pursuer takes over a column of plain ground. A runner takes under seven. */
const STRIDE = 10;
/** Columns that it never falls further behind than, so it stays in view. It starts so far behind too. */
export const LEASH = 9;
/** What it allows a crossing: the longest wait, and so many times the ticks that a leap takes. */
const ALLOWANCE = { wait: seconds(2.3), leap: 1.3 };
/** Columns past the start at which a runner sets it off. */
const HEAD_START = 3;

/** A run to the exit over the best of a world's devices, ahead of a wall of whatever its biome lets loose. */
export const chase = defineFinale({
  kind: 'chase',
  parTicks: 0,
  wording: () => 'Run for the door!',
  lay(course, { stories, mixes, gaps }) {
    const start = course.column;
    const best = course.random.shuffled([
      ...stories.flatMap(({ kind, ask, turn }) => [
        beatOf(`chase ${kind}`, ask),
        beatOf(`chase ${kind}`, turn),
      ]),
      ...mixes.map((mix) => beatOf('chase mix', mix)),
    ]);
    const altitude = course.altitude;
    for (let index = 0; Math.abs(course.column - start) < LENGTH; index++) {
      const beat = index % GAPS_EVERY === 0 ? gaps : unlit(at(best, index % best.length));
      course.lay(beat, course.toward(altitude, 0));
    }
    course.rest(LEASH, (plot, floor) => plot.mark('exit', { ...floor, x: floor.width - 3, width: 1 }));
  },
  plan: ({ landscape, sites }, finale) => ({ pace: paceOf(landscape.blocks, sites.mainRoute, finale) }),
  update(game, finale) {
    const { player, finale: run } = game.state;
    const along = columnsAlong(finale, player.body.center.x);
    if (
      player.dead ||
      player.sheltered ||
      (run.progress === 0 && (along < HEAD_START || !isInFinale(game)))
    ) {
      run.progress = 0;
      return;
    }
    if (run.progress === 0) playEffect(game, 'chase', centreOf(player.body));
    run.progress = Math.max(run.progress + 1, ticksTo(finale, Math.floor(along - LEASH)));
    if (frontAfter(finale, run.progress) < along) return;

    hurtByHazard(game, 1, finale.side, finale.kind);
    run.progress = 0;
    if (healthOf(game) > 0) sendBack(game, finale.start);
    playEffect(game, 'caught', centreOf(player.body));
  },
});

/** The pursuer slows over the columns before each leap, by as much as the leap can hold a runner up. */
function paceOf(blocks: Blocks, route: readonly Link[], finale: Finale): number[] {
  const indexOf = (place: Place): number => Math.floor(columnsAlong(finale, footOf(place).x)) + LEASH;
  const pace = range(indexOf(at(route, -1).to) + LEASH).map(() => STRIDE);
  for (const { from, to, ticks, leap } of route.filter((link) => contains(finale.area, link.from))) {
    const crossing = crossingOf(leap);
    const wait = crossing ? Math.min(ALLOWANCE.wait, periodOf(blocks, crossing)) : 0;
    const delay = wait + Math.max(0, ticks * ALLOWANCE.leap - (indexOf(to) - indexOf(from)) * STRIDE);
    if (!leap || delay <= 0) continue;
    // A crossing may keep a runner waiting anywhere along it.
    const first = indexOf(from) - (LEASH - 2);
    const last = Math.max(indexOf(from), crossing ? indexOf(to) - 2 : 0);
    for (let index = first; index < last; index++)
      pace[index] = at(pace, index) + Math.ceil(delay / (LEASH - 2));
  }
  return pace;
}

function columnsAlong({ start, side }: Finale, x: number): number {
  return ((x - footOf(start).x) * side) / BLOCK;
}

/** The ticks that the pursuer takes to get to so many columns past the start. */
function ticksTo({ pace = [] }: Finale, columns: number): number {
  return pace.slice(0, Math.max(0, columns + LEASH)).reduce((sum, ticks) => sum + ticks, 0);
}

/** The columns past the start at which the pursuer is, after so many ticks. */
function frontAfter({ pace = [] }: Finale, ticks: number): number {
  let [columns, left] = [-LEASH, ticks];
  for (const stride of pace) {
    if (left < stride) return columns + left / stride;
    [columns, left] = [columns + 1, left - stride];
  }
  return columns;
}

/** The x of the pursuer's front. */
export function pursuerAt(finale: Finale, ticks: number): number {
  return footOf(finale.start).x + frontAfter(finale, ticks) * BLOCK * finale.side;
}
