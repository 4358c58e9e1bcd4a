import { distance, sideOf, type Point } from '../../../engine/core/geometry';
import { minBy } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import {
  ahead,
  cross,
  dot,
  offset,
  rightOf,
  rotated,
  turnedToward,
  turnOf,
  unit,
} from '../../../engine/core/vectors';
import { MIDDLE, roomToRim, type Arena, type Brain, type Contender, type SnakeInput } from './arenaState';
import { SPEED, TURN_RATE } from './arenaTuning';
import type { Snake } from './snake';

const REACTION = { quickest: 6, slowest: 22 };
const BOLDEST = 0.6;
const PATIENCE = seconds(5);

/** px from the rim at which a bot turns back, whatever it was after. */
const RIM_SHYNESS = 170;

export function createBrain(random: Random): Brain {
  return {
    reaction: random.int(REACTION.quickest, REACTION.slowest),
    boldness: random.between(0, BOLDEST),
    hunt: null,
  };
}

/** A bot only sets its will, so it moves under the same rules as the player. */
export function think(arena: Arena, bot: Contender): void {
  const { brain } = bot;
  if (!brain || (bot.age + bot.id) % brain.reaction !== 0) return;
  const { head } = bot.snake;
  const retreat = roomToRim(head) < RIM_SHYNESS ? { direction: offset(head, MIDDLE), boost: false } : null;
  bot.will = dodge(arena, bot, retreat ?? hunt(arena, bot, brain) ?? forage(arena, bot));
}

function hunt(arena: Arena, bot: Contender, brain: Brain): SnakeInput | null {
  if (!brain.hunt && arena.random.chance((brain.boldness * brain.reaction) / seconds(1))) {
    const prey = choosePrey(arena, bot);
    if (prey) brain.hunt = { prey: prey.id, patience: PATIENCE };
  }
  const prey = arena.contenders.find(({ id }) => id === brain.hunt?.prey);
  if (prey && brain.hunt && (brain.hunt.patience -= brain.reaction) > 0) return cutOff(bot, prey);
  brain.hunt = null;
  return null;
}

/** A course is imagined in so many strides, each of so many ticks. */
const STRIDES = 11;
const STRIDE_TICKS = 7;
const STRIDE_TURN = turnOf(TURN_RATE * STRIDE_TICKS);

/** The other courses that a bot considers, in radians from its heading. */
const SWERVES = [0.4, 0, -0.4, 0.9, -0.9, 1.6, -1.6, 3, -3].map(turnOf);

/** px that a bot keeps from a body: as it likes, at a pinch, and when it has no choice. */
const CLEARANCES = [20, 4, -5];

/** px within which other heads are watched. */
const WATCH = 520;

/** The wish if it is safe, or else the smallest swerve that is, or else the one that lasts longest. */
export function dodge(arena: Arena, bot: Contender, wish: SnakeInput): SnakeInput {
  const { head, heading } = bot.snake;
  const rivals = arena.contenders.filter((it) => it !== bot && distance(it.snake.head, head) < WATCH);
  const side = sideOf(cross(heading, wish.direction));
  const swerves = SWERVES.map((turn) => ({ direction: rotated(heading, turn, side), boost: false }));
  let best = { will: wish, strides: -1 };
  for (const clearance of CLEARANCES) {
    for (const will of [wish, ...swerves]) {
      const strides = safeStrides(arena, bot, rivals, will, bot.radius + clearance);
      if (strides === STRIDES) return will;
      if (strides > best.strides) best = { will, strides };
    }
  }
  return best.will;
}

function safeStrides(
  { bodyGrid }: Arena,
  bot: Contender,
  rivals: Contender[],
  will: SnakeInput,
  reach: number,
): number {
  const isOther = (other: Contender): boolean => other !== bot;
  let { head, heading } = bot.snake;
  for (let stride = 0; stride < STRIDES; stride++) {
    const turned = turnedToward(heading, will.direction, STRIDE_TURN);
    const half = (STRIDE_TICKS * (will.boost ? SPEED.boost : SPEED.cruise)) / 2;
    head = ahead(ahead(head, heading, half), turned, half);
    heading = turned;
    const ticks = (stride + 1) * STRIDE_TICKS;
    if (roomToRim(head) < reach || bodyGrid.find(head, reach, isOther)) return stride;
    if (rivals.some((rival) => gapToCourse(rival, ticks, head) < reach)) return stride;
  }
  return STRIDES;
}

/** How far a point lies from where a rival's body will be in so many ticks, if it goes straight on. */
function gapToCourse(
  { snake: { head, heading }, isBoosting, radius }: Contender,
  ticks: number,
  point: Point,
): number {
  const along = (point.x - head.x) * heading.x + (point.y - head.y) * heading.y;
  const way = Math.max(0, Math.min(along, ticks * (isBoosting ? SPEED.boost : SPEED.cruise)));
  return distance(point, ahead(head, heading, way)) - radius;
}

/** px */
const FOOD_SIGHT = 380;
const TURNING_RADIUS = SPEED.cruise / TURN_RATE;

/** px that a pellet right behind costs over one as far ahead. */
const ABOUT_TURN = 260;

/** Segments from which a pellet is worth a race, the length from which a bot can afford one, and the cosine from which it faces the pellet. */
const FEAST = { worth: 1.5, length: 16, facing: 0.8 };

/** Makes for the pellet that gives the most for the way to it. */
export function forage({ foodGrid }: Arena, { snake, mass }: Contender): SnakeInput {
  const { head, heading } = snake;
  const meal = minBy(foodGrid.near(head, FOOD_SIGHT), (pellet) => {
    if (isInsideTurn(snake, pellet)) return Infinity;
    const detour = ((1 - dot(heading, unit(offset(head, pellet)))) / 2) * ABOUT_TURN;
    return (distance(head, pellet) + detour) / pellet.worth;
  });
  if (!meal) return { direction: offset(head, MIDDLE), boost: false };
  const direction = offset(head, meal);
  const isRace = meal.worth >= FEAST.worth && mass >= FEAST.length;
  return { direction, boost: isRace && dot(heading, unit(direction)) > FEAST.facing };
}

/** The share of its turning circle that a snake cannot eat from. */
const BLIND_SPOT = 0.6;

/** A snake that chased such a pellet would circle it for ever. */
function isInsideTurn({ head, heading }: Snake, pellet: Point): boolean {
  const right = rightOf(heading);
  const hub = ahead(head, right, Math.sign(dot(right, offset(head, pellet))) * TURNING_RADIUS);
  return distance(hub, pellet) < TURNING_RADIUS * BLIND_SPOT;
}

/** px */
const PREY_SIGHT = 480;

/** A shorter bot has no body to cut anyone off with. */
const SHORTEST_HUNTER = 22;

/** Ticks for which a newcomer is left in peace. */
const TRUCE = seconds(8);

/** px between the two flanks while a hunter overtakes, and px of lead at which it swerves across. */
const OVERTAKING = { gap: 28, lead: 25 };

/** A hunter aims so many px ahead of itself while it overtakes, and at this share of its lead as it swerves. */
const AIM = { ahead: 180, swerve: 0.8 };

/** It boosts within so many px of its prey, for as long as it has this mass. */
const SPRINT = { within: PREY_SIGHT * 0.7, mass: SHORTEST_HUNTER * 0.8 };

function choosePrey({ contenders }: Arena, bot: Contender): Contender | undefined {
  if (bot.mass < SHORTEST_HUNTER) return undefined;
  const gapTo = (other: Contender): number => distance(bot.snake.head, other.snake.head);
  return minBy(
    contenders.filter((other) => other !== bot && other.age > TRUCE && gapTo(other) < PREY_SIGHT),
    gapTo,
  );
}

/** Races up beside the prey, and once past its head, swerves across its path. */
export function cutOff(bot: Contender, prey: Contender): SnakeInput {
  const { head, heading } = prey.snake;
  const fromPrey = offset(head, bot.snake.head);
  const lead = dot(heading, fromPrey);
  const side = sideOf(cross(heading, fromPrey));
  const flanks = bot.radius + prey.radius;
  const isPast = lead > flanks / 2 + OVERTAKING.lead;
  const forward = isPast ? Math.max(lead * AIM.swerve, flanks + OVERTAKING.lead * 2) : lead + AIM.ahead;
  const sideways = isPast ? -flanks : flanks + OVERTAKING.gap;
  const goal = ahead(ahead(head, heading, forward), rightOf(heading), side * sideways);
  const isClose = distance(head, bot.snake.head) < SPRINT.within;
  return { direction: offset(bot.snake.head, goal), boost: isClose && bot.mass > SPRINT.mass };
}
