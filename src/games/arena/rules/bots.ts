import { distance, sideOf, type Point } from '../../../engine/core/geometry';
import { ahead, cross, rotated, turnedToward, turnOf } from './heading';
import { roomToRim, type Arena, type Contender, type Will } from './arenaState';
import { SPEED, TURN_RATE } from './arenaTuning';

/** A course is imagined in so many strides, each of so many ticks. */
const STRIDES = 11;
const STRIDE_TICKS = 7;
const STRIDE_TURN = turnOf(TURN_RATE * STRIDE_TICKS);

/** The other courses that a bot considers, in radians from its heading. */
const SWERVES = [0.4, 0, -0.4, 0.9, -0.9, 1.6, -1.6, 3, -3].map(turnOf);

/** px that a bot keeps from a body: as it likes, at a pinch, and when it has no choice. */
const BERTHS = [20, 4, -5];

/** px within which other heads are watched. */
const WATCH = 520;

/** The wish if it is safe, or else the smallest swerve that is, or else the one that lasts longest. */
export function dodge(arena: Arena, bot: Contender, wish: Will): Will {
  const { head, heading } = bot.snake;
  const rivals = arena.contenders.filter((it) => it !== bot && distance(it.snake.head, head) < WATCH);
  const side = sideOf(cross(heading, wish.direction));
  const swerves = SWERVES.map((turn) => ({ direction: rotated(heading, turn, side), boost: false }));
  let best = { will: wish, strides: -1 };
  for (const berth of BERTHS) {
    for (const will of [wish, ...swerves]) {
      const strides = safeStrides(arena, bot, rivals, will, bot.radius + berth);
      if (strides === STRIDES) return will;
      if (strides > best.strides) best = { will, strides };
    }
  }
  return best.will;
}

function safeStrides(
  { bodies }: Arena,
  bot: Contender,
  rivals: Contender[],
  will: Will,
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
    if (roomToRim(head) < reach || bodies.find(head, reach, isOther)) return stride;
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
