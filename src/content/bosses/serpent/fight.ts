import { cellAt, clamp, distance, sideOf } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../../../engine/core/units';
import type { Game } from '../../../engine/definitions';
import { RUN_SPEED } from '../../../engine/physics/movement';
import { hitPlayer } from '../../../engine/simulation/damage';
import { beginEntrance, endScene, rear, updateDying } from './cutscenes';
import { announce, drawUpAt, fly, idle, lairWidthOf, TURNS, weaveTo } from './flight';
import { type Aim, burnAt, MOVES, type SerpentMove } from './moves';
import {
  type Act,
  begin,
  CHAIN_TICKS,
  FLOOR,
  FULL_HEALTH,
  PHASE_HEALTH,
  phaseNumber,
  phaseOf,
  REST,
  ROAR_TICKS,
  type Serpent,
  setHealth,
  TELL_TICKS,
} from './serpentState';

/** px from a wall within which a player is attacked from the open side. */
const CORNER = 13 * BLOCK;
/** px from its perch at which a tell can begin. It grows by one a tick, so that running away only delays it. */
const PERCH_REACH = 70;

/** What it does on each tick of an act. */
const ACTS: Readonly<Record<Act, (game: Game, serpent: Serpent) => void>> = {
  asleep: beginEntrance,
  entrance: endScene,
  dying: updateDying,
  dead: () => undefined,

  wait(game, serpent) {
    idle(game, serpent);
    if (!isAway(game)) beginAttack(game, serpent);
  },

  stalk(game, serpent) {
    const move = moveOf(serpent);
    const perch = move.perch(aimAt(game, serpent));
    weaveTo(game, serpent, perch);
    if (serpent.ticks < (serpent.chained ? CHAIN_TICKS : phaseOf(serpent).stalk)) return;
    if (distance(serpent.snake.head, perch) > PERCH_REACH + serpent.ticks) return;
    const aim = aimAt(game, serpent, serpent.chained ? move.lead : 0);
    serpent.path = move.path(aim, move.speed);
    begin(serpent, 'tell');
    announce(game, perch.y > FLOOR ? 'rumble' : 'tell', { x: aim.x, y: FLOOR });
  },

  tell(game, serpent) {
    drawUpAt(game, serpent, at(serpent.path, 0), TELL_TICKS - serpent.ticks + 1);
    if (serpent.ticks < TELL_TICKS) return;
    begin(serpent, 'strike');
    announce(game, 'strike', game.state.player.body.center);
  },

  strike(game, serpent) {
    const { player } = game.state;
    const { path, ticks, snake } = serpent;
    const point = at(path, ticks);
    fly(game, serpent, point, TURNS.atOnce, distance(snake.head, point));
    const burn = burnAt(moveOf(serpent), path, ticks, player.body);

    if (burn) hitPlayer(game, phaseOf(serpent).damage, burn.x, serpent.name);
    if (ticks === path.length - 1) endMove(game, serpent);
  },

  open(game, serpent) {
    if (serpent.ticks >= phaseOf(serpent).opening) beginAttack(game, serpent);
  },

  roar(game, serpent) {
    rear(game, serpent, ROAR_TICKS);
    if (serpent.ticks >= ROAR_TICKS) beginAttack(game, serpent);
  },
};

const FIGHTING: readonly Act[] = ['stalk', 'tell', 'strike', 'open', 'roar'];

export function updateSerpent(game: Game, serpent: Serpent): void {
  const { player } = game.state;
  if (FIGHTING.includes(serpent.act) && isAway(game)) begin(serpent, 'wait');
  if (serpent.act === 'wait' && player.dead) {
    setHealth(serpent, FULL_HEALTH - phaseNumber(serpent) * PHASE_HEALTH);
    serpent.attacks = 0;
  }
  serpent.ticks++;
  ACTS[serpent.act](game, serpent);
}

export function moveOf({ moves }: Serpent): SerpentMove {
  return MOVES[at(moves, 0)];
}

export function beginAttack(game: Game, serpent: Serpent): void {
  const { attacks } = phaseOf(serpent);
  serpent.moves = [...(attacks[serpent.attacks++] ?? game.state.random.pick(attacks.slice(1)))];
  beginMove(game, serpent, false);
}

function beginMove({ state }: Game, serpent: Serpent, chained: boolean): void {
  serpent.chained = chained;
  serpent.side = state.random.side();
  begin(serpent, 'stalk');
}

function endMove(game: Game, serpent: Serpent): void {
  const crashes = serpent.moves.length === 1 || moveOf(serpent).splash > 0;
  if (crashes) announce(game, 'crash', { x: serpent.snake.head.x, y: FLOOR });
  serpent.moves.shift();
  serpent.taken = 0;
  if (serpent.moves.length > 0) beginMove(game, serpent, true);
  else begin(serpent, 'open');
}

/** At where the player will be after running on for some ticks. */
function aimAt(game: Game, serpent: Serpent, lead = 0): Aim {
  const { center, velocity, width } = game.state.player.body;
  const lairWidth = lairWidthOf(game);
  const way = (clamp(velocity.x, -RUN_SPEED, RUN_SPEED) * lead) / TICKS_PER_SECOND;
  const x = clamp(center.x + way, width / 2, lairWidth - width / 2);
  if (x < CORNER || x > lairWidth - CORNER) serpent.side = sideOf(lairWidth / 2 - x);
  return { x, y: floorUnder(game) - (FLOOR - REST), side: serpent.side, lairWidth };
}

/** Either foot may be the one that is on a platform. */
function floorUnder({ state: { player }, blocks }: Game): number {
  const { x, width, center } = player.body;
  const rows = [cellAt(x), cellAt(x + width)]
    .filter((column) => column < blocks.columns)
    .map((column) => blocks.restingPlace({ column, row: cellAt(center.y) }).row);
  return (Math.min(...rows) + 1) * BLOCK;
}

function isAway({ state: { player } }: Game): boolean {
  return player.sheltered || player.dead;
}
