import { centreOf } from '../engine/core/geometry';
import { around, bar } from '../generation/art/brush';
import { css } from '../generation/art/colour';
import { INK, WANTED } from '../generation/art/gameplayColours';
import type { Figure } from '../platform/display/backend';
import { comingShots } from './cutsceneCamera';
import { Depth } from './depths';
import { figures } from './figures';
import type { Frame } from './frame';

/** A small square, stretched until its soft edges are far off the screen. */
const CURTAIN: Figure = {
  key: 'curtain',
  picture: () => ({ bounds: around(8), paint: (pen) => bar(pen, -8, -8, 16, 16, css(INK)) }),
};
const CURTAIN_SCALE = 120;

/** px above a shot's subject. */
const POINTER_HEIGHT = 84;

/** Points at what a shot is about, and darkens the picture around a cut. */
export function drawCutsceneOverlay({ game, sprites, view, time }: Frame, darkness: number): void {
  const [shot] = comingShots(game);
  if (shot?.isPointedAt) {
    const y = shot.look.y - POINTER_HEIGHT + Math.sin(time / 6) * 6;
    sprites.put(figures.marker(WANTED), { x: shot.look.x, y, rotation: Math.PI / 2, depth: Depth.Marker });
  }
  if (darkness > 0)
    sprites.put(CURTAIN, {
      ...centreOf(view),
      scaleX: CURTAIN_SCALE,
      alpha: darkness,
      depth: Depth.Blackout,
    });
}
