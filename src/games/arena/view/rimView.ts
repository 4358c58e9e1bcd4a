import type { Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { TURN } from '../../../generation/art/brush';
import type { Lighting } from '../../../generation/art/look';
import { Depth } from '../../../objects/depths';
import type { Backend, Figure } from '../../../platform/display/backend';
import type { SpriteBatch } from '../../../platform/display/spriteBatch';
import { STONE, stonePicture } from '../art/rim';
import { ARENA_RADIUS } from '../rules/arenaTuning';
import type { ArenaFrame } from './arenaCamera';

const STONES = Math.round((TURN * (ARENA_RADIUS + STONE.face)) / STONE.length);
const VARIANTS = 3;

/** What lies outside is dimmed by this much, for so many px and so many stones to either side of the player. */
const VEIL = { alpha: 0.78, depth: 3000, stones: 22 };

/** The spiked wall round the Arena, and the dark beyond it. */
export class RimView {
  private readonly stones: { figure: Figure; point: Point; rotation: number }[];

  constructor(
    private readonly backend: Backend,
    private readonly look: Lighting,
  ) {
    const variants = range(VARIANTS).map((variant) => ({
      key: `stone ${variant}`,
      picture: () => stonePicture(look, variant),
    }));
    this.stones = range(STONES).map((index) => {
      const angle = (index / STONES) * TURN;
      return { figure: at(variants, index % VARIANTS), point: onRim(angle, 0), rotation: angle - TURN / 4 };
    });
  }

  draw({ camera, put }: ArenaFrame, sprites: SpriteBatch): void {
    const shown = this.stones.filter(({ point }) => camera.sees(point, STONE.length));
    for (const { figure, point, rotation } of shown) put(figure, point, { rotation, scaleX: camera.zoom });
    if (shown.length === 0) return;

    const nearest = Math.atan2(camera.centre.y, camera.centre.x);
    const angles = range(VEIL.stones * 2 + 1).map((step) => nearest + ((step - VEIL.stones) / STONES) * TURN);
    const edge = (outside: number): Point[] =>
      angles.map((angle) => {
        const { x, y } = camera.project(onRim(angle, outside));
        return { x: x * sprites.scale, y: y * sprites.scale };
      });
    // WebGL draws its edge jagged, so that lies under the stones.
    const veil = this.backend.quadStripOf(
      edge((STONE.face + STONE.back) / 2),
      edge(VEIL.depth),
      this.look.palette.ink,
    );
    sprites.putOnScreen(veil, { x: 0, y: 0, alpha: VEIL.alpha, depth: Depth.Scenery + 1 });
  }
}

function onRim(angle: number, outside: number): Point {
  return { x: Math.cos(angle) * (ARENA_RADIUS + outside), y: Math.sin(angle) * (ARENA_RADIUS + outside) };
}
