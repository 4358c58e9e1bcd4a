import { cellAt, clamp, distance, sideOf } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../../../engine/core/units';
import type { Game } from '../../../engine/definitions';
import { RUN_SPEED } from '../../../engine/physics/movement';
import { hitPlayer } from '../../../engine/simulation/damage';
import { fire } from '../../../engine/simulation/projectiles';
import { beginEntrance, endScene, rear, updateDying } from './cutscenes';
import { announce, drawUpAt, followPath, idle, lairWidthOf, weaveTo } from './flight';
import { type Aim, burnAt, MOVES, type SerpentMove, strikeTicks } from './moves';
import { nextAttack } from './repertoire';
import {
  type Act,
  ATTACKS_TO_A_FLIGHT,
  begin,
  CHAIN_TICKS,
  FLOOR,
  FULL_HEALTH,
  openingOf,
  PHASE_HEALTH,
  phaseNumber,
  phaseOf,
  REST,
  ROAR_TICKS,
  type Serpent,
  setHealth,
  TELL_TICKS,
} from './serpentState';
import { footOfRamp, LAYING, LINGER_TICKS, rampFrom } from './soar';
import { smoulder } from './wounds';

/** px from a wall within which a player is attacked from the open side. */
const CORNER = 13 * BLOCK;
/** px from its perch at which a tell can begin. It grows by one a tick, so that running away only delays it. */
const PERCH_REACH = 70;
/** Its every blow is a heavy one. */
const DAMAGE = 2;

/** What it does on each tick of an act. */
const ACTS: Readonly<Record<Act, (game: Game, serpent: Serpent) => void>> = {
  asleep: beginEntrance,
  entrance: endScene,
  dying: updateDying,
  dead: () => undefined,

  wait(game, serpent) {
    idle(game, serpent);
    if (!isAway(game)) goOn(game, serpent);
  },

  stalk(game, serpent) {
    const move = moveOf(serpent);
    const perch = move.perch(aimAt(game, serpent));
    weaveTo(game, serpent, perch);
    if (serpent.ticks < (serpent.chained ? CHAIN_TICKS : phaseOf(serpent).stalk)) return;
    if (distance(serpent.snake.head, perch) > PERCH_REACH + serpent.ticks) return;
    const aim = aimAt(game, serpent, serpent.chained ? move.lead : 0);
    serpent.path = move.path(aim, move.speed);
    serpent.volley = move.volley?.(aim, serpent.path) ?? [];
    begin(serpent, 'tell');
    announce(game, at(serpent.moves, 0), { x: aim.x, y: FLOOR });
  },

  tell(game, serpent) {
    drawUpAt(game, serpent, at(serpent.path, 0), TELL_TICKS - serpent.ticks + 1);
    if (serpent.ticks < TELL_TICKS) return;
    begin(serpent, 'strike');
    announce(game, 'strike', game.state.player.body.center);
  },

  strike(game, serpent) {
    const { path, volley, ticks, name } = serpent;
    followPath(game, serpent);
    const burn = burnAt(moveOf(serpent), path, ticks, game.state.player.body);
    if (burn && hitPlayer(game, DAMAGE, burn.x, name)) serpent.hasBitten = true;
    for (const { step, shot, from, toward } of volley)
      if (step === ticks) fire(game, shot, from, toward, DAMAGE, name);
    if (ticks === path.length - 1 && (serpent.moves.length === 1 || moveOf(serpent).splash > 0))
      crash(game, serpent);
    if (ticks === strikeTicks(path, volley) - 1) endMove(game, serpent);
  },

  open(game, serpent) {
    if (serpent.ticks >= openingOf(serpent)) goOn(game, serpent);
  },

  swoop(game, serpent) {
    const { snake, side, ticks } = serpent;
    const foot = footOfRamp(side, lairWidthOf(game));
    weaveTo(game, serpent, foot);
    if (distance(snake.head, foot) > PERCH_REACH + ticks) return;
    serpent.path = rampFrom(snake.head, side, lairWidthOf(game));
    begin(serpent, 'unroll');
  },

  // Its plates light only after this, or a player could stand at the foot and let them all come by.
  unroll(game, serpent) {
    followPath(game, serpent);
    if (serpent.ticks < LAYING.ticks) return;
    serpent.path = serpent.path.slice(LAYING.ticks);
    serpent.lit = [];
    begin(serpent, 'soar');
    announce(game, 'soar', game.state.player.body.center);
  },

  soar(game, serpent) {
    const { path, ticks, lit } = serpent;
    followPath(game, serpent);
    if (ticks >= path.length + lit.length * LINGER_TICKS) goOn(game, serpent);
  },

  fall(game, serpent) {
    if (followPath(game, serpent)) return;
    crash(game, serpent);
    begin(serpent, 'open');
  },

  roar(game, serpent) {
    rear(game, serpent, ROAR_TICKS);
    if (serpent.ticks >= ROAR_TICKS) goOn(game, serpent);
  },
};

const FIGHTING: readonly Act[] = [
  'stalk',
  'tell',
  'strike',
  'open',
  'swoop',
  'unroll',
  'soar',
  'fall',
  'roar',
];

export function updateSerpent(game: Game, serpent: Serpent): void {
  const { player } = game.state;
  if (FIGHTING.includes(serpent.act) && isAway(game)) begin(serpent, 'wait');
  if (serpent.act === 'wait' && player.dead) {
    setHealth(serpent, FULL_HEALTH - phaseNumber(serpent) * PHASE_HEALTH);
    serpent.attacks = serpent.burning = 0;
  }
  smoulder(game, serpent);
  serpent.ticks++;
  ACTS[serpent.act](game, serpent);
}

export function moveOf({ moves }: Serpent): SerpentMove {
  return MOVES[at(moves, 0)];
}

/** Begins whatever is due. A new phase waits until now, so that it cuts no opening short. */
function goOn(game: Game, serpent: Serpent): void {
  serpent.hasBitten = false;
  if (phaseNumber(serpent) > serpent.phase) {
    Object.assign(serpent, { phase: phaseNumber(serpent), attacks: 0, broken: [] });
    begin(serpent, 'roar');
  } else if (serpent.attacksToSoar === 0) {
    serpent.attacksToSoar = ATTACKS_TO_A_FLIGHT;
    // From the player's end of the lair, so that the low end of its back comes to them.
    serpent.side = sideOf(game.state.player.body.center.x - lairWidthOf(game) / 2);
    begin(serpent, 'swoop');
  } else {
    serpent.moves = nextAttack(game.world, serpent, phaseOf(serpent).moves);
    serpent.met = [...new Set([...serpent.met, ...serpent.moves])];
    serpent.attacks++;
    serpent.attacksToSoar--;
    beginMove(game, serpent, false);
  }
}

function beginMove({ state }: Game, serpent: Serpent, chained: boolean): void {
  serpent.chained = chained;
  serpent.side = state.random.side();
  begin(serpent, 'stalk');
}

function crash(game: Game, { snake }: Serpent): void {
  announce(game, 'crash', { x: snake.head.x, y: FLOOR });
}

function endMove(game: Game, serpent: Serpent): void {
  serpent.moves.shift();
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
