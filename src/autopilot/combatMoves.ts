import { distance, footOf, sideOf, SIDES, type Place, type Side } from '../engine/core/geometry';
import { steering, type PlayerControls } from '../engine/core/input';
import { range } from '../engine/core/lists';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { feetOf } from '../engine/physics/arcade';
import { DASH_TICKS, FULL_JUMP_TICKS } from '../engine/physics/movement';
import { steerTo } from '../engine/routes/leap';
import { finaleFoe } from '../engine/simulation/finale';
import { safePlacesBelow } from '../engine/simulation/safeGround';
import { weaponReach } from '../engine/simulation/stats';
import type { Enemy } from '../engine/state';

// The moves of a fight. None has to be safe: each is tried out in a sandbox before it is used.

/** Like a `Tactic`, but it watches the whole game that its controls are applied to. */
export type Move = (game: Game) => Iterable<PlayerControls>;

/** Ticks of holding jump, and the most that a jump at a foe takes. */
const JUMP = { low: 5, full: FULL_JUMP_TICKS, ticks: 45 };
/** The most ticks of closing in before a swing. */
const APPROACH_TICKS = 24;
/** px by which it closes in further than its weapon needs, and beside a foe at which it strikes from the air. */
const MARGIN = 8;
const FLANK = 1.5 * BLOCK;

function dash(side: Side): PlayerControls[] {
  return [{ ...steering(side), dashPressed: true }, ...repeated(steering(0), DASH_TICKS - 1)];
}

export function repeated(controls: PlayerControls, ticks: number): PlayerControls[] {
  return new Array<PlayerControls>(ticks).fill(controls);
}

function hop(side: Side | 0, ticks: number): PlayerControls[] {
  return range(ticks).map((tick) => ({ ...steering(side), jump: true, jumpPressed: tick === 0 }));
}

function inTurn(first: PlayerControls[], second: PlayerControls[] = []): Move {
  return () => [...first, ...second];
}

/** Closes in until the weapon reaches, and swings once. */
function* swingAt(game: Game, name: string): Iterable<PlayerControls> {
  const { player, enemies } = game.state;
  const foe = enemies.find((it) => it.name === name);
  if (!foe) return;
  for (let tick = 0; tick < APPROACH_TICKS || player.heave > 0; tick++) {
    const offset = foe.body.center.x - player.body.center.x;
    const side = sideOf(offset);
    const isInReach = Math.abs(offset) < weaponReach(game).length + foe.body.halfWidth - MARGIN;
    const attack = isInReach && player.cooldown <= 1;
    yield { ...steering(isInReach && player.facing === side ? 0 : side), attack };
    if (game.events.some(({ kind }) => kind === 'swing')) return;
  }
}

function* dashThrough(game: Game, name: string, side: Side): Iterable<PlayerControls> {
  yield* dash(side);
  yield* swingAt(game, name);
}

/** Swings from where it stands, and waits for whatever the weapon lets fly. */
function shootToward(side: Side): Move {
  return inTurn([{ ...steering(side), attack: true }], repeated(steering(0), 6));
}

/** Jumps, if it stands, and makes for so many px beside a foe with the strike held. It ends at the first hit. */
function* jumpAt(
  { state: { player, enemies } }: Game,
  name: string,
  hold: number,
  beside: number,
  plunges = false,
): Iterable<PlayerControls> {
  const foe = enemies.find((it) => it.name === name);
  const isStanding = player.grounded;
  for (let tick = 0; foe && tick < JUMP.ticks; tick++) {
    const wasInAir = !player.grounded;
    const jump = isStanding && tick < hold;
    const steer = steerTo(player.body, foe.body.center.x + beside);
    const isAbove = player.body.bottom < foe.body.y;
    const attack = wasInAir && (!plunges || isAbove);
    yield { ...steering(steer), jump, jumpPressed: jump && tick === 0, attack, down: plunges && attack };
    if (player.aim.sinceHit === 0 || (wasInAir && player.grounded)) return;
  }
}

export function attackMoves({ state: { player } }: Game, { name, body }: Enemy): Move[] {
  const side = sideOf(body.x - player.body.x);
  const fromAir: Move[] = [
    (game) => jumpAt(game, name, JUMP.full, 0),
    (game) => jumpAt(game, name, JUMP.full, 0, true),
    (game) => jumpAt(game, name, JUMP.low, -side * FLANK),
  ];
  const fromGround: Move[] = [
    (game) => swingAt(game, name),
    shootToward(side),
    (game) => dashThrough(game, name, side),
  ];
  return player.grounded ? [...fromGround, ...fromAir] : fromAir;
}

/** Standing still is among them. */
export function dodgeMoves({ state: { player } }: Game): Move[] {
  const wait = repeated(steering(0), 6);
  const jumps = (side: Side | 0): Move[] => (player.grounded ? [inTurn(hop(side, 18))] : []);
  return [
    inTurn(wait),
    ...jumps(0),
    ...SIDES.flatMap((side) => [inTurn(repeated(steering(side), 12)), ...jumps(side), inTurn(dash(side))]),
  ];
}

/** For when none of the plain ones is safe. */
export function desperateMoves(): Move[] {
  return SIDES.flatMap((side) => [
    inTurn(repeated(steering(side), 28)),
    inTurn(hop(side, 14), dash(side)),
    inTurn(dash(side), hop(side, 18)),
    inTurn(dash(side), repeated(steering(side), 16)),
    inTurn(repeated({ ...steering(side), attack: true }, 24)),
    ...[4, 9, 15].map((ticks) => inTurn(repeated(steering(0), ticks), dash(side))),
  ]);
}

/** Columns from a falling player at which a landing is looked for, and the most ticks that it may take. */
const LANDING = { columns: [0, 1, -1, 2, -2, 3, -3, 4, -4], ticks: 60 };
/** px. It would rather not come down nearer to an enemy. */
const ELBOW_ROOM = 1.5 * BLOCK;

/** Makes for the nearest safe ground below that no enemy stands on. */
export function* comeDown(game: Game): Iterable<PlayerControls> {
  const { player, enemies } = game.state;
  const isFree = (place: Place): boolean =>
    enemies.every(({ body }) => distance(feetOf(body), footOf(place)) > ELBOW_ROOM);
  const columns = LANDING.columns.map((across) => across * player.facing);
  const below = safePlacesBelow(game, player.body.center, columns);
  const { x } = footOf(below.find(isFree) ?? player.safeGround);
  for (let left = LANDING.ticks; left > 0 && !player.grounded; left--)
    yield steering(steerTo(player.body, x));
}

/** Whether a guardian is making a move, or what it has let loose is still about. */
export function isMoveUnderWay(game: Game): boolean {
  const { shots, bombs } = game.state;
  const foe = finaleFoe(game);
  if (!foe) return false;
  if (foe.attack && foe.attack.phase !== 'recover') return true;
  return shots.some(({ isHostile }) => isHostile) || bombs.some(({ isLit, isHostile }) => isLit && isHostile);
}

/** Longer than any one move of a guardian's. */
const LONGEST_MOVE = seconds(2.2);

/** A tell is answered as a whole: an answer is safe only if one can then stand until the move is over. */
export function* sitOut(game: Game): Iterable<PlayerControls> {
  for (let left = LONGEST_MOVE; left > 0 && isMoveUnderWay(game); left--) yield steering(0);
}
