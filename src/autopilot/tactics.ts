// The tactics that are worth rehearsing in each plight.
import { cellAt, footOf, sideOf, SIDES, type Place } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../engine/core/units';
import type { Mover } from '../physics/mover';
import type { Leap, Style } from '../engine/routes/leap';
import { JUMP_RISE, LONGEST_LEAP } from '../engine/routes/landings';
import type { Link } from '../engine/routes/routes';
import { RUN_SPEED } from '../physics/tuning';
import { runSpeedOf } from '../engine/simulation/stats';
import type { Player } from '../engine/state';
import { fromStandstill, onTheRun, paced, veer, type Tactic } from './travel/tactics';

/** Ticks of holding jump: a hop, a middling jump and a full one. */
const HOLDS = { hop: 3, half: 10, full: 30 };

/** The plain ways to leave the ground, with the blocks that each can rise. */
const TAKE_OFFS: readonly { style: Style; rise: number }[] = [
  { style: { kind: 'step' }, rise: 0 },
  { style: { kind: 'jump', hold: HOLDS.hop, timing: 0 }, rise: 1 },
  { style: { kind: 'jump', hold: HOLDS.half, timing: 0 }, rise: 2 },
  { style: { kind: 'jump', hold: HOLDS.full, timing: 0 }, rise: JUMP_RISE },
];

/** Ticks between the run-ups that are tried, and by which the longest overruns the take-off. */
const RUN_UP = { step: 3, overrun: 10 };

/** px/s. Easing off at these gives a little under the usual run, and a little over. */
const PACES = [RUN_SPEED, RUN_SPEED + 1];

/** Places along the route that one leap is aimed at. */
const MOST_AIMS = 3;

/** Blocks to each side that are made for when the route is no help. */
const VEERS = [0, 1, 2, 3, 4, 6];

/** Ways to make the first leap of a route. `onward` is the route from that leap on. */
export function leapOptions(player: Player, leap: Leap, onward: readonly Link[]): Tactic[] {
  const offset = footOf(leap.from).x - player.body.center.x;
  const side = sideOf(Math.abs(offset) > BLOCK / 2 ? offset : leap.to.column - leap.from.column);
  const longest = ((offset * side) / RUN_SPEED) * TICKS_PER_SECOND + RUN_UP.overrun;
  const runUps = range(Math.ceil(longest / RUN_UP.step)).map((index) => index * RUN_UP.step);

  const { from, style } = leap;
  const aims = style.kind === 'step' || style.kind === 'jump' ? aimsAlong(from, onward) : [];
  const variants = aims.flatMap((to) =>
    TAKE_OFFS.filter(({ rise }) => rise >= from.row - to.row).map((takeOff) => ({
      from,
      to,
      style: takeOff.style,
    })),
  );
  const paces = runSpeedOf(player) > RUN_SPEED ? PACES : [];
  return [
    fromStandstill(leap),
    ...paces.map((speed) => paced(fromStandstill(leap), speed)),
    ...[leap, ...variants].flatMap((variant) => runUps.map((ticks) => onTheRun(side, ticks, variant))),
  ];
}

/** Ways out of a fall, or out of the way of a lunge. */
export function escapeOptions({ body, grounded, groundGrace, wallGrace }: Mover): Tactic[] {
  const canJump = grounded || groundGrace > 0 || wallGrace > 0;
  const holds = canJump ? [0, HOLDS.half, HOLDS.full] : [0, HOLDS.full];
  const offsets = new Set(VEERS.flatMap((blocks) => SIDES.map((side) => side * blocks)));
  return [...offsets].flatMap((offset) => {
    const { x } = footOf({ column: cellAt(body.center.x) + offset, row: 0 });
    return holds.map((hold) => veer(x, hold));
  });
}

/** The landings and take-offs to come. Aiming past the first landing keeps up speed, or skips it. */
function aimsAlong(from: Place, onward: readonly Link[]): Place[] {
  const aims: Place[] = [];
  for (const [index, { to, leap }] of onward.entries()) {
    const isLast = Math.abs(to.column - from.column) >= LONGEST_LEAP;
    if (leap || isLast || onward[index + 1]?.leap !== null) aims.push(to);
    if (isLast || aims.length === MOST_AIMS) break;
  }
  return aims;
}
