import type { Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { serpentHue } from '../../../generation/art/serpent/colours';
import type { Game } from '../../../engine/simulation/newGame';
import { DEATH } from './cutscenes';
import type { Serpent } from './serpentState';
import { layAlong } from '../../../games/arena/rules/snake';
import type { Flashes } from '../../../objects/effects/flashes';
import type { Frame } from '../../../objects/frame';
import { drawBody } from '../../../objects/serpent/body';
import { Glare } from '../../../objects/serpent/glare';
import { drawHead } from './body.look';
import { drawWarnings } from '../../../objects/serpent/warnings';

/** The ripple that runs down its body: px, and radians a segment and a tick. */
const RIPPLE = { height: 5, alongBody: 0.3, inTime: 0.13, stiffSegments: 8 };

const ROUNDING_PASSES = 5;

/** Shows the serpent, in a world that has one. */
export class SerpentView {
  private readonly hue: number;
  private readonly glare: Glare;
  /** px that the head had travelled as of the last two ticks. */
  private travelled = { before: 0, now: 0 };

  constructor(
    private readonly game: Game,
    flashes: Flashes,
  ) {
    this.glare = new Glare(flashes);
    this.hue = serpentHue(game.world.seed);
    this.tick(0);
    this.tick(0);
  }

  tick(time: number): void {
    const { serpent } = this.game.state;
    if (!serpent) return;
    this.travelled = { before: this.travelled.now, now: at(serpent.snake.trail, -1).travelled };
    this.glare.tick(serpent, time);
  }

  draw(frame: Frame): void {
    const { serpent } = this.game.state;
    if (!serpent || serpent.act === 'dead' || (serpent.act === 'dying' && serpent.ticks >= DEATH.burst))
      return;
    const spine = this.spineOf(serpent, frame);
    drawWarnings(frame, serpent, at(spine, 0));
    drawBody(frame, serpent, spine, this.hue, this.glare);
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
