// Ways of working the controls for a second or so. None has to be safe: each is rehearsed before it is used.
import { cellAt, footOf, placeAt, sideOf, SIDES, type Place, type Side } from '../engine/core/geometry';
import { steering, type PlayerControls } from '../engine/core/input';
import { range } from '../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Body } from '../engine/physics/arcade';
import { FULL_JUMP_TICKS, RUN_SPEED, type Mover, type PlayerMover } from '../engine/physics/movement';
import { JUMP_RISE, LONGEST_LEAP } from '../engine/routes/landings';
import { fly, hasEnded, startFlight, steerTo, type Leap, type Style } from '../engine/routes/leap';
import type { Link } from '../engine/routes/routes';
import { runSpeedOf } from '../engine/simulation/stats';

/**
 * Gives the controls for one tick after another, watching the mover that they are applied to.
 * Its generator is never a closure: each of those has a hidden class of its own, which slows whatever reads it.
 */
export type Tactic = (mover: PlayerMover) => Iterable<PlayerControls>;

/** px. A tap of a key moves the player by one, so this is as near as can be. */
const DEAD_CENTRE = 0.5;

/** px within which `steerTo` has done what it can. */
const INCHING = 3;

/** Stops in the middle of the take-off, and makes the leap just as it was proved. */
export function* fromStandstill(mover: Mover, leap: Leap): Iterable<PlayerControls> {
  const { x } = footOf(leap.from);
  const { body } = mover;
  do yield steering(inchTo(body, x));
  while (body.velocity.x !== 0 || Math.abs(x - body.center.x) > DEAD_CENTRE);

  const flight = startFlight(leap);
  do yield fly(flight, mover);
  while (!hasEnded(flight, mover));
}

/** Runs for some ticks, and leaps from wherever that leads. The first landing ends it. */
function* onTheRun(mover: Mover, side: Side, ticks: number, leap: Leap): Iterable<PlayerControls> {
  for (let tick = 0; tick < ticks; tick++) yield steering(side);

  const flight = startFlight(leap);
  let wasInAir;
  do {
    wasInAir = !mover.grounded;
    yield fly(flight, mover);
  } while (!(wasInAir && mover.grounded) && !hasEnded(flight, mover));
}

/** Makes for an x, with jump held for the first ticks, if any. It ends on landing, or at rest. */
function* veer(mover: Mover, x: number, hold: number): Iterable<PlayerControls> {
  const { body } = mover;
  for (let tick = 0; ; tick++) {
    const wasInAir = !mover.grounded;
    const steer = steerTo(body, x);
    yield { ...steering(steer), jump: tick < hold, jumpPressed: tick === 0 && hold > 0 };
    if (mover.grounded && (wasInAir || body.velocity.x === 0)) return;
  }
}

/** From a standstill, easing off the key at a speed, in px/s: a speed item overshoots a leap proved without it. */
function* paced(mover: Mover, leap: Leap, speed: number): Iterable<PlayerControls> {
  for (const controls of fromStandstill(mover, leap))
    yield mover.body.velocity.x * controls.steer >= speed ? { ...controls, steer: 0 } : controls;
}

/** The rest of a climb by wall jumps, from one wall. */
function* climbOn(mover: Mover, { from, to }: Leap, wall: Side): Iterable<PlayerControls> {
  const flight = startFlight({ from, to, style: { kind: 'climb', wall, timing: 0 } });
  Object.assign(flight, { tick: 1, holdsJump: mover.jumping });
  do yield fly(flight, mover);
  while (!mover.grounded && !hasEnded(flight, mover));
}

/** Keeps the controls as they are. */
export function carryOn(controls: PlayerControls, ticks: number): Tactic {
  return () => new Array<PlayerControls>(ticks).fill(controls);
}

/** Like `steerTo`, but taps its way over the last pixels. */
function inchTo(body: Body, x: number): Side | 0 {
  const offset = x - body.center.x;
  if (Math.abs(offset) > INCHING) return steerTo(body, x);
  return body.velocity.x === 0 && Math.abs(offset) > DEAD_CENTRE ? sideOf(offset) : 0;
}

// The tactics that are worth rehearsing in each plight.

/** Ticks of holding jump: a hop, a middling jump and a full one. */
const HOLDS = { hop: 3, half: 10, full: FULL_JUMP_TICKS };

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

/** Columns from its foot that a climb may swing. */
const SHAFT_WIDTH = 3;

/** Places along the route that one leap is aimed at. */
const MOST_AIMS = 3;

/** Blocks to each side that are made for when the route is no help. */
const VEERS = [0, 1, 2, 3, 4, 6];

/** Ways to make the first leap of a route. `onward` is the route from that leap on. */
export function leapOptions(game: Game, leap: Leap, onward: readonly Link[]): Tactic[] {
  const { player } = game.state;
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
  const paces = runSpeedOf(game) > RUN_SPEED ? PACES : [];
  return [
    (mover) => fromStandstill(mover, leap),
    ...paces.map<Tactic>((speed) => (mover) => paced(mover, leap, speed)),
    ...[leap, ...variants].flatMap((variant) =>
      runUps.map<Tactic>((ticks) => (mover) => onTheRun(mover, side, ticks, variant)),
    ),
  ];
}

/** Ways out of a fall, or out of the way of a lunge. */
export function escapeOptions({ body, grounded, groundGrace, wallGrace }: Mover): Tactic[] {
  const canJump = grounded || groundGrace > 0 || wallGrace > 0;
  const holds = canJump ? [0, HOLDS.half, HOLDS.full] : [0, HOLDS.full];
  const offsets = new Set(VEERS.flatMap((blocks) => SIDES.map((side) => side * blocks)));
  return [...offsets].flatMap((offset) => {
    const { x } = footOf({ column: cellAt(body.center.x) + offset, row: 0 });
    return holds.map<Tactic>((hold) => (mover) => veer(mover, x, hold));
  });
}

/** For a player who has been put off a climb by wall jumps: the rest of it, from either wall. */
export function climbingOptions({ state, navMap }: Game): Tactic[] {
  const { column, row } = placeAt(state.player.body.center);
  const isUnderWay = ({ from, to, style }: Leap): boolean =>
    style.kind === 'climb' &&
    Math.abs(from.column - column) <= SHAFT_WIDTH &&
    row < from.row &&
    row >= to.row;
  return navMap.routes.leaps
    .filter(isUnderWay)
    .flatMap((leap) => SIDES.map<Tactic>((wall) => (mover) => climbOn(mover, leap, wall)));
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
