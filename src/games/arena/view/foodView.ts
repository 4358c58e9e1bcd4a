import { lerp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import type { Colour } from '../../../generation/art/colour';
import { vivid } from '../art/skin';
import type { Contender, Pellet } from '../rules/arenaState';
import { SHELF_LIFE } from '../rules/food';
import type { ArenaFrame } from './arenaCamera';
import { arenaFigures as figures } from './arenaFigures';

/** px of radius for a pellet that is worth one segment. */
const SIZE = 10;

/** px by which a pellet drifts about its place. */
const DRIFT = 3;

/** Ticks that a pellet takes to swell when it appears, to shrivel when it spoils, and to fly into a mouth. */
const TICKS = { swell: 14, shrivel: 90, swallow: 9 };

/** Wild food comes in so many colours, so many degrees apart on the RYB wheel. */
const WILD = { colours: 5, step: 40 };

export class FoodView {
  private readonly wild: Colour[];
  private swallowed: { pellet: Pellet; who: Contender; time: number }[] = [];

  constructor(
    seed: string,
    private readonly colourOfSnake: (id: number) => Colour,
  ) {
    const start = stream(seed, 'art', 'food').between(0, 360);
    this.wild = range(WILD.colours).map((index) => vivid(start + index * WILD.step));
  }

  swallow(pellet: Pellet, who: Contender, time: number): void {
    this.swallowed.push({ pellet, who, time });
  }

  sweep(now: number): void {
    this.swallowed = this.swallowed.filter(({ time }) => now < time + TICKS.swallow);
  }

  draw(frame: ArenaFrame, food: readonly Pellet[]): void {
    for (const pellet of food) {
      if (!frame.camera.sees(pellet, SIZE * 5)) continue;
      const left = pellet.from === null ? Infinity : SHELF_LIFE - pellet.age;
      this.drawPellet(
        frame,
        pellet,
        pellet,
        Math.min(1, (pellet.age + 1) / TICKS.swell, left / TICKS.shrivel),
      );
    }
    for (const { pellet, who, time } of this.swallowed) {
      const share = Math.min(1, Math.max(0, frame.time - time) / TICKS.swallow);
      const { head } = who.snake;
      const point = { x: lerp(pellet.x, head.x, share), y: lerp(pellet.y, head.y, share) };
      this.drawPellet(frame, pellet, point, 1 - share / 2);
    }
  }

  private drawPellet(
    { camera, put, time }: ArenaFrame,
    pellet: Pellet,
    { x, y }: Point,
    ripeness: number,
  ): void {
    // A hash of its position gives it a colour and a phase that stay.
    const quirk = Math.floor(Math.abs(pellet.x * 31 + pellet.y * 17));
    const colour =
      pellet.from === null ? at(this.wild, quirk % WILD.colours) : this.colourOfSnake(pellet.from);
    const phase = quirk + time * (0.03 + (quirk % 7) * 0.005);
    const point = { x: x + Math.cos(phase) * DRIFT, y: y + Math.sin(phase) * DRIFT };
    const figure = figures.pellet(colour, camera.sizeOf(SIZE * pellet.worth ** 0.4));
    put(figure, point, { scaleX: ripeness });
  }
}
