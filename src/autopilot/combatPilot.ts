import { centreOf, clamp, distance, footOf, type Point } from '../engine/core/geometry';
import { steering, type Action, type PlayerControls } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import { isInPlainSight } from '../engine/physics/reach';
import type { Distances } from '../engine/routes/routes';
import { enemyTypeOf } from '../engine/simulation/damage';
import { finaleFoe, isInFinale } from '../engine/simulation/finale';
import { awake } from '../engine/simulation/streaming';
import type { Enemy } from '../engine/state';
import {
  attackMoves,
  comeDown,
  desperateMoves,
  dodgeMoves,
  isMoveUnderWay,
  repeated,
  sitOut,
  type Move,
} from './combatMoves';
import type { Step } from './lookahead';
import type { RouteNavigator } from './navigator';
import { Playback } from './playback';
import { Sandbox } from './sandbox';
import { keysDownIn } from './virtualKeys';

/** px within which it takes on the enemy that it is after, and any other that is in its way. */
const ENGAGES = { quarry: 5.5 * BLOCK, other: 3.5 * BLOCK };
/** px within which an enemy, an attack or a bomb is watched. */
const WATCHES = { enemy: 4 * BLOCK, attack: 9 * BLOCK };
/** Ticks between its looks ahead, and how far it looks along a stride and along a plan. */
const LOOK = { every: 4, stride: 16, plan: 34 };
/** Ticks after a move's landing in which it must still be safe. */
const SETTLING_TICKS = 12;

/** Ticks of fighting without doing harm after which it gives up, and for which it then leaves that foe alone. */
const PATIENCE = { fights: seconds(3), ignores: seconds(1.5) };
/** If for so many ticks it does not get so many px on, it keeps off the lanterns for a while, stops dodging and takes what comes. */
const STALLS = {
  onTheSpot: { ticks: seconds(6), reach: 6 * BLOCK, push: seconds(2) },
  // A dodge may take it back over a whole crossing, again and again.
  inCircles: { ticks: seconds(30), reach: 16 * BLOCK, push: seconds(5) },
};
/** Everything is priced in ticks. */
const PRICES = { wound: seconds(20), harm: -30, kill: -30, lost: seconds(4), respite: -10, inFight: 0.25 };

interface Outcome {
  steps: Step[];
  price: number;
  isSafe: boolean;
}

class StallWatch {
  private place: Point = { x: 0, y: 0 };
  private since = 0;

  constructor(private readonly limits: (typeof STALLS)[keyof typeof STALLS]) {}

  isStalled({ state: { player, tick } }: Game): boolean {
    const { ticks, reach, push } = this.limits;
    if (distance(this.place, player.body) > reach || tick > this.since + ticks + push)
      [this.place, this.since] = [centreOf(player.body), tick];
    return tick > this.since + ticks;
  }
}

/** Fights and dodges in the Adventure, by trying moves out under the game's own rules. So it knows no species. */
export class CombatPilot {
  private playback: Playback | undefined;
  private keysDown = keysDownIn(new Set());
  private duel: { name: string; hp: number; since: number; lastAt: number } | undefined;
  private readonly onTheSpot = new StallWatch(STALLS.onTheSpot);
  private readonly inCircles = new StallWatch(STALLS.inCircles);
  private readonly ignoredUntil = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly navigator: RouteNavigator,
    private readonly reaction: number,
  ) {}

  /** The navigator's controls, unless there is a foe to fight or they would lead to a wound. */
  controls(goal: Goal, held: ReadonlySet<Action>): PlayerControls {
    const { player, tick } = this.game.state;
    this.keysDown = keysDownIn(held);
    const isLooking = tick % LOOK.every === 0 && this.isInDanger();
    const wasFighting = !!this.playback;
    if (this.playback?.hasEnded(player.body)) this.playback = undefined;
    if (this.playback && !(isLooking && this.isWoundedBy(this.playback.upcoming().map((it) => it.controls))))
      return this.playback.next();
    this.playback = undefined;

    const isStalled = this.isStalled();
    const stride = this.navigator.controls(goal, !isStalled);
    // A fight goes on in the air, although the navigator has by now planned a way down.
    const mayFight = wasFighting ? !this.navigator.ride : player.grounded && !this.navigator.isCommitted;
    const foe = mayFight ? this.foe(goal) : undefined;
    if (isStalled && !foe) return stride;
    if (!foe && !((isLooking || wasFighting) && this.isWoundedBy(this.intention(stride)))) return stride;

    const { steps, isSafe } = this.bestMove(goal, foe);
    // With no way out, it may as well get on.
    if (!isSafe && !foe && !isMoveUnderWay(this.game)) return stride;
    this.navigator.dropPlan();
    this.playback = new Playback(steps, this.reaction);
    return this.playback.next();
  }

  get isFighting(): boolean {
    return this.playback !== undefined;
  }

  private isStalled(): boolean {
    const { game } = this;
    // A guardian's room is meant to be gone round in.
    const isCircling = this.inCircles.isStalled(game) && !(finaleFoe(game) && isInFinale(game));
    return this.onTheSpot.isStalled(game) || isCircling;
  }

  private intention(stride: PlayerControls): PlayerControls[] {
    const planned = this.navigator.upcoming(LOOK.plan);
    return planned.length > 0 ? [stride, ...planned] : repeated(stride, LOOK.stride);
  }

  private isInDanger(): boolean {
    const { state } = this.game;
    const isWithin = (range: number, point: Point): boolean => distance(point, state.player.body) < range;
    return (
      awake(state, state.enemies).some(({ body, attack }) =>
        isWithin(attack ? WATCHES.attack : WATCHES.enemy, body),
      ) ||
      state.shots.some((shot) => shot.isHostile && isWithin(WATCHES.attack, shot)) ||
      state.bombs.some(({ isLit, body }) => isLit && isWithin(WATCHES.attack, body)) ||
      Object.keys(state.sprung).length > 0 ||
      state.fires.some((fire) => isWithin(WATCHES.enemy, footOf(fire)))
    );
  }

  /** Hazards and machines that run by the clock are the navigator's business, which will turn or jump before it comes to one. */
  private isWoundedBy(wishes: readonly PlayerControls[]): boolean {
    const sandbox = new Sandbox(this.game, this.keysDown);
    sandbox.play(wishes);
    if (isMoveUnderWay(this.game)) sandbox.play(sitOut(sandbox.game));
    return (
      (sandbox.isWounded && !sandbox.isSentBack && !sandbox.isInMachine) || this.isTooTight(sandbox.steps)
    );
  }

  /** It cannot time a guardian's move better than it reacts, so an answer has to hold if the move comes that much sooner. */
  private isTooTight(steps: readonly Step[]): boolean {
    if (this.reaction === 0 || !isMoveUnderWay(this.game)) return false;
    const sandbox = new Sandbox(this.game, this.keysDown).hurry(this.reaction);
    sandbox.play(steps.map(({ controls }) => controls));
    return !sandbox.isSafe;
  }

  /** The nearest enemy that is worth a fight, unless fighting it has led nowhere. */
  private foe(goal: Goal): Enemy | undefined {
    const { state, blocks } = this.game;
    const { body } = state.player;
    const foes = awake(state, state.enemies).filter((enemy) => {
      const isQuarry = enemy.name === goal.name;
      const isInTheWay =
        enemy.seesPlayer &&
        !enemy.isHidden &&
        enemyTypeOf(this.game, enemy).temper !== 'timid' &&
        enemy.body.y - body.y < BLOCK;
      return (
        (isQuarry || isInTheWay) &&
        distance(enemy.body, body) < (isQuarry ? ENGAGES.quarry : ENGAGES.other) &&
        state.tick >= (this.ignoredUntil.get(enemy.name) ?? 0) &&
        isInPlainSight(body, enemy.body, blocks)
      );
    });
    const foe = minBy(foes, (enemy) => distance(enemy.body, body));
    return foe && this.keepsAt(foe) ? foe : undefined;
  }

  private keepsAt({ name, hp }: Enemy): boolean {
    const { tick } = this.game.state;
    if (this.duel?.name !== name || hp < this.duel.hp || tick > this.duel.lastAt + PATIENCE.ignores)
      this.duel = { name, hp, since: tick, lastAt: tick };
    this.duel.lastAt = tick;
    if (tick < this.duel.since + PATIENCE.fights) return true;
    this.ignoredUntil.set(name, tick + PATIENCE.ignores + 1);
    return false;
  }

  private bestMove(goal: Goal, foe: Enemy | undefined): Outcome {
    const { game } = this;
    const toGoal = game.navMap.distancesTo([goal.place]);
    const outcomes: Outcome[] = [];
    const rounds: [Move[], (outcome: Outcome) => boolean][] = [
      [foe ? attackMoves(game, foe) : [], ({ isSafe, price }) => isSafe && price < 0],
      [dodgeMoves(game), ({ isSafe }) => isSafe],
      [desperateMoves(), () => true],
    ];
    for (const [moves, willDo] of rounds) {
      outcomes.push(
        ...moves.map((move) => this.tryOut(move, toGoal, foe)).filter(({ steps }) => steps.length > 0),
      );
      if (outcomes.some(willDo)) break;
    }
    return outcomes.reduce((best, outcome) => (outcome.price < best.price ? outcome : best));
  }

  /** Makes a move in a sandbox, comes down from it, and stands for a moment. */
  private tryOut(move: Move, toGoal: Distances, foe: Enemy | undefined): Outcome {
    const { navMap, state: before } = this.game;
    const sandbox = new Sandbox(this.game, this.keysDown);
    const { steps, game } = sandbox;
    const { player, enemies, tally } = game.state;
    const healthLeft = (): number => enemies.reduce((sum, { hp }) => sum + hp, 0);
    const health = healthLeft();

    sandbox.play(move(game));
    const moved = steps.length;
    sandbox.play(comeDown(game));
    const landed = steps.length;
    sandbox.play(repeated(steering(0), SETTLING_TICKS));
    if (isMoveUnderWay(this.game)) sandbox.play(sitOut(game));
    const isSafe = sandbox.isSafe && !this.isTooTight(steps);

    const spot = player.grounded ? navMap.spotOf(player.body) : undefined;
    const further =
      ((spot && toGoal.get(spot)) ?? Infinity) - navMap.routes.ticksAt(before.player.safeGround, toGoal);
    const detour = clamp(further || 0, -PRICES.lost, PRICES.lost);
    const isFoeAlive = foe && enemies.some(({ name, hp }) => name === foe.name && hp > 0);
    const gap = isFoeAlive ? distance(foe.body, player.body) / BLOCK : 0;
    // In a fight the next move may begin in the air, and the goal can wait.
    const time = foe ? moved + gap + (landed - moved + detour) * PRICES.inFight : landed + detour;
    const gains = (health - healthLeft()) * PRICES.harm + (tally.kills - before.tally.kills) * PRICES.kill;
    // A wound that is further off leaves more time to think again.
    const wound = isSafe ? 0 : PRICES.wound + steps.length * PRICES.respite;
    return { steps: steps.slice(0, moved), price: time + gains + wound, isSafe };
  }
}
