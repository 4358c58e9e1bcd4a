import type { Bout } from '../../games/arena/rules/match';
import { ARENA_RADIUS } from '../../games/arena/rules/arenaTuning';
import { penFor } from '../../platform/display/canvasPainter';
import { around, edged, oval, stroke } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';

/** View px, and canvas pixels to each. */
const RADIUS = 66;
const SHARPNESS = 2;

/** One in so many segments is traced. */
const STRIDE = 4;

/** Every snake as a line in its own colour, and the player's head as a white dot. */
export class Minimap {
  private readonly pen = penFor(around(RADIUS), SHARPNESS);
  readonly element = Object.assign(this.pen.canvas, {
    className: 'arena-map',
    role: 'img',
    ariaLabel: 'Map',
  });

  draw({ arena, player }: Bout, colourOf: (id: number) => string): void {
    const { pen } = this;
    const scale = RADIUS / ARENA_RADIUS;
    pen.clearRect(-RADIUS, -RADIUS, RADIUS * 2, RADIUS * 2);
    for (const { id, snake } of arena.contenders) {
      const line = new Path2D();
      snake.segments.forEach(({ x, y }, index) => {
        if (index % STRIDE === 0) line.lineTo(x * scale, y * scale);
      });
      stroke(pen, line, colourOf(id), 2);
    }
    const { x, y } = player.snake.head;
    edged(pen, oval(x * scale, y * scale, 3.5), css(WHITE), css(INK), 1.5);
  }
}
