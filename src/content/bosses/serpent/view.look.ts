import { clamp, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import type { Game } from '../../../engine/definitions';
import { layAlong, travelledBy } from '../../../games/arena/rules/snake';
import type { FlashLimiter } from '../../../objects/effects/flashLimiter';
import type { Frame } from '../../../objects/frame';
import type { BossView } from '../../../objects/looks';
import { drawCourse } from '../../traits/trait.look';
import { drawBody, drawHead, Glare, Layer } from './body.look';
import { DEATH } from './cutscenes';
import { moveOf } from './fight';
import { serpentFigures, serpentHue } from './pictures.look';
import { drawPlates } from './plates.look';
import { FLOOR, GIRTH, REST, type Serpent } from './serpentState';
import { flown } from './shots';
import { drawSunrise } from './sunrise.look';

/** The ripple that runs down its body: px, and radians a segment and a tick. */
const RIPPLE = { height: 5, alongBody: 0.3, inTime: 0.13, stiffSegments: 8 };

const ROUNDING_PASSES = 5;

export class SerpentView implements BossView {
  private readonly hue: number;
  private readonly glare: Glare;
  /** px that the head had travelled as of the last two ticks. */
  private travelled = { before: 0, now: 0 };

  constructor(
    game: Game,
    private readonly serpent: Serpent,
    flashes: FlashLimiter,
  ) {
    this.glare = new Glare(flashes);
    this.hue = serpentHue(game.world.seed);
    this.tick(0);
    this.tick(0);
  }

  tick(time: number): void {
    const { serpent } = this;
    this.travelled = { before: this.travelled.now, now: travelledBy(serpent.snake) };
    this.glare.tick(serpent, time);
  }

  draw(frame: Frame): void {
    const { serpent } = this;
    drawSunrise(frame, serpent);
    if (serpent.act === 'dead' || (serpent.act === 'dying' && serpent.ticks >= DEATH.burst)) return;
    const spine = this.spineOf(serpent, frame);
    drawWarnings(frame, serpent, at(spine, 0));
    drawBody(frame, serpent, spine, this.hue, this.glare);
    drawPlates(frame, serpent, spine);
    drawHead(frame, serpent, at(spine, 0), this.hue, this.glare);
  }

  /** The middles of its segments between two ticks. It breathes, except in a strike, which keeps to its lane. */
  private spineOf({ snake, act }: Serpent, { between, time }: Frame): Point[] {
    const points = snake.segments.map((segment) => ({ ...segment }));
    layAlong(
      snake.trail,
      points,
      snake.spacing,
      (this.travelled.now - this.travelled.before) * (1 - between),
    );
    roundOff(points);
    if (act === 'strike') return points;
    return points.map(({ x, y }, index) => {
      const angle = index * RIPPLE.alongBody - time * RIPPLE.inTime;
      const height = RIPPLE.height * Math.min(1, index / RIPPLE.stiffSegments);
      return { x: x + Math.cos(angle) * height, y: y + Math.sin(angle) * height };
    });
  }
}

/** The head turns on the spot to strike, which would leave a kink in the body. */
function roundOff(points: readonly Point[]): void {
  for (let pass = 0; pass < ROUNDING_PASSES; pass++) {
    for (let index = 1; index < points.length - 1; index++) {
      const [before, point, after] = [at(points, index - 1), at(points, index), at(points, index + 1)];
      point.x = (before.x + 2 * point.x + after.x) / 4;
      point.y = (before.y + 2 * point.y + after.y) / 4;
    }
  }
}

/** Ticks in which a lane unrolls: few, since the tell is the player's time to read it. */
const UNROLL_TICKS = 7;
/** Points of the path to one arrow. */
const STRIDE = 2;
/** px under the floor at which a head no longer lifts it. */
const MOUND_DEPTH = 320;

/** The path that is still to come, and the heaving floor over a buried head. */
function drawWarnings(frame: Frame, serpent: Serpent, head: Point): void {
  if (serpent.act === 'tell' || serpent.act === 'strike') {
    drawLane(frame, serpent);
    drawVolley(frame, serpent);
  }
  const lift = clamp(1.3 - (head.y - FLOOR) / MOUND_DEPTH, 0, 1);
  if (head.y < FLOOR + GIRTH || lift === 0) return;
  const scaleY = lift * (frame.comfort.motion ? 1 + 0.15 * Math.sin(frame.time * 0.8) : 1);
  frame.sprites.put(serpentFigures.mound(), { x: head.x, y: FLOOR + 2, scaleY, depth: Layer.Mound });
}

function drawLane({ sprites, time, comfort }: Frame, serpent: Serpent): void {
  const { act, ticks, path } = serpent;
  const { speed, splash } = moveOf(serpent);
  const unrolled = act === 'tell' ? Math.min(1, (ticks + 1) / UNROLL_TICKS) : 1;
  const passed = act === 'strike' ? ticks : 0;
  // Counted from the end, so that the lane always reaches the floor.
  for (let step = path.length - 1; step >= passed + STRIDE; step -= STRIDE) {
    const [from, to] = [at(path, step - STRIDE), at(path, step)];
    if (step > path.length * unrolled || Math.min(from.y, to.y) > FLOOR + GIRTH) continue;
    sprites.put(serpentFigures.lane(speed * STRIDE, GIRTH), {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      rotation: Math.atan2(to.y - from.y, to.x - from.x),
      alpha: comfort.flashes ? 0.85 + 0.15 * Math.sin(step * 0.4 - time * 0.28) : 1,
      // Bushes would hide one that runs along the floor.
      depth: from.y === to.y && to.y >= REST ? Layer.Mound : Layer.Lane,
    });
  }
  if (splash > 0 && passed < path.length)
    sprites.put(serpentFigures.dome(splash, FLOOR - REST), { ...at(path, -1), depth: Layer.Lane });
}

/** The course of each shot that is still to come, in the arrows that mark any creature's attack. */
function drawVolley(frame: Frame, { act, ticks, volley }: Serpent): void {
  const progress = act === 'tell' ? (ticks + 1) / (2 * UNROLL_TICKS) : 1;
  for (const salvo of volley.filter(({ step }) => act === 'tell' || step > ticks)) {
    const end = flown(salvo, salvo.shot.ticks);
    drawCourse(frame, salvo.from, { x: end.x, y: Math.min(end.y, FLOOR) }, progress);
  }
}
