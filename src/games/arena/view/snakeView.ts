import { SIDES, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import { ahead, rightOf, turnedToward, turnOf } from '../../../engine/core/vectors';
import { EYE, type Expression } from '../art/pictures';
import { bandAt, type Skin } from '../art/skin';
import { lengthOf, type Contender } from '../rules/arenaState';
import { girthAt, SPEED } from '../rules/arenaTuning';
import { layAlong } from '../rules/snake';
import type { ArenaFrame } from './arenaCamera';
import { arenaFigures as figures } from './arenaFigures';

/** Segments from one drawn ring to the next. Each picture costs Canvas the same, so fewer rings are faster. */
const RING_STEP = 5 / 3;

/** Rings from one marking to the next, and from one light of a boosting body to the next. */
const EVERY = { marking: 3, aura: 2 };

/** Rings that lie over a ring's middle. */
const OVERLAP = 2;

/** In ticks: how often, and for how long. */
const BLINK = { every: seconds(4.3), lasts: 7 };
const FLICK = { every: seconds(3.1), lasts: 22 };

/** The most that the eyes turn in a tick. */
const GLANCE = turnOf(0.25);

/** Heads are turned, and so smoothed anyway: a few sizes, this many view pixels apart, serve for all. */
const HEAD_STEP = 6;

/** Draws one snake, from its tail to its eyes. */
export class SnakeView {
  /** The rings as they lie in this frame. */
  private readonly points: Point[] = [];
  private gaze: Point;

  constructor(
    private readonly who: Contender,
    readonly skin: Skin,
  ) {
    this.gaze = who.snake.heading;
    this.pose(1);
  }

  get head(): Point {
    return at(this.points, 0);
  }

  tick(): void {
    this.gaze = turnedToward(this.gaze, this.who.will.direction, GLANCE);
  }

  /** Lays the body where it was between the last two ticks. */
  pose(between: number): void {
    const { points, who } = this;
    const rings = Math.round((lengthOf(who) - 1) / RING_STEP) + 1;
    while (points.length < rings) points.push({ x: 0, y: 0 });
    points.length = rings;
    const lag = (1 - between) * (who.isBoosting ? SPEED.boost : SPEED.cruise);
    layAlong(who.snake.trail, points, who.snake.spacing * RING_STEP, lag);
  }

  draw(frame: ArenaFrame): void {
    if (this.who.isBoosting) this.drawAura(frame);
    this.drawBody(frame);
    if (frame.camera.sees(this.head, this.who.radius * 3)) this.drawHead(frame);
  }

  private drawAura({ camera, put, time, comfort }: ArenaFrame): void {
    const { points, who, skin } = this;
    const aura = figures.aura(skin.colour, camera.sizeOf(who.radius));
    for (let index = 0; index < points.length; index += EVERY.aura) {
      const point = at(points, index);
      const alpha =
        (0.7 + 0.3 * Math.sin(index * 0.5 - (comfort.flashes ? time * 0.3 : 0))) * this.girthAt(index) ** 3;
      if (camera.sees(point, who.radius * 2)) put(aura, point, { alpha });
    }
  }

  private drawBody({ camera, put }: ArenaFrame): void {
    const { points, who, skin } = this;
    const size = camera.sizeOf(who.radius);
    const shown = (ring: number): Point | undefined => {
      const point = ring > 0 ? points[ring] : undefined;
      return point && camera.sees(point, who.radius * 1.2) ? point : undefined;
    };
    for (let ring = points.length - 1; ring > 0 && this.girthAt(ring) < 1; ring--) {
      const point = shown(ring);
      if (point) put(figures.outline(Math.round(size * this.girthAt(ring))), point);
    }
    for (let ring = points.length - 1; ring > -OVERLAP; ring--) {
      const point = shown(ring);
      if (point)
        put(figures.segment(bandAt(skin, ring), size, this.angleAt(ring)), point, {
          scaleX: this.girthAt(ring),
        });
      // A marking waits for the rings that would cover it, and no longer, or it would show through a coil.
      const behind = ring + OVERLAP;
      const marked = behind % EVERY.marking === 0 && behind < points.length - 1 && shown(behind);
      if (marked)
        put(figures.marking(skin.marking, size, this.angleAt(behind)), marked, {
          scaleX: this.girthAt(behind),
        });
    }
  }

  private drawHead({ camera, put, time }: ArenaFrame): void {
    const { head, gaze, skin, who } = this;
    const { heading } = who.snake;
    const size = Math.ceil((who.radius * camera.zoom) / HEAD_STEP) * HEAD_STEP;
    const scaleX = (who.radius * camera.zoom) / size;
    const rotation = Math.atan2(heading.y, heading.x);
    // No two snakes keep time.
    const ownTime = time + who.id * 97 + BLINK.every / 2;

    const flick = (ownTime % FLICK.every) / FLICK.lasts;
    const reach = 0.5 + Math.sin(flick * Math.PI) / 2;
    if (flick < 1) put(figures.tongue(size), head, { rotation, scaleX: scaleX * reach, scaleY: scaleX });
    if (skin.crest === 'scarf') {
      const flutter = Math.sin(time * (who.isBoosting ? 0.5 : 0.22));
      const knot = ahead(head, pointing(rotation + 2.35), who.radius * 1.15);
      put(figures.scarf(size), knot, { rotation: this.angleAt(2) + 2.65 + flutter * 0.22, scaleX });
    }

    const expression = expressionOf(who, ownTime);
    put(figures.head[expression](skin, size), head, { rotation, scaleX });
    if (expression === 'blink') return;
    const brow = ahead(head, heading, EYE.ahead * who.radius);
    for (const side of SIDES) {
      const eye = ahead(brow, rightOf(heading), side * EYE.aside * who.radius);
      put(figures.pupil(size), ahead(eye, gaze, (EYE.radius - EYE.pupil) * who.radius), { scaleX });
    }
  }

  private girthAt(ring: number): number {
    const length = lengthOf(this.who);
    return girthAt((ring / (this.points.length - 1)) * (length - 1), length);
  }

  /** Which way the body runs at a ring. */
  private angleAt(ring: number): number {
    const before = at(this.points, ring - 1);
    const after = this.points[ring + 1] ?? at(this.points, ring);
    return Math.atan2(before.y - after.y, before.x - after.x);
  }
}

/** A bot that is out to cut someone off shows it. */
function expressionOf({ isBoosting, brain }: Contender, time: number): Expression {
  if (isBoosting || brain?.hunt) return 'fierce';
  return time % BLINK.every < BLINK.lasts ? 'blink' : 'calm';
}

function pointing(angle: number): Point {
  return { x: Math.cos(angle), y: Math.sin(angle) };
}
