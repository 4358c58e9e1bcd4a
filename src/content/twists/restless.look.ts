import { footOf } from '../../engine/core/geometry';
import { oval, rounded, stroke } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { MARBLE } from '../../generation/art/pictures/offerPictures';
import { paintPart, standing, TIMBER } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust, ring } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { TwistLook } from '../../objects/looks';
import { shudder } from '../../objects/motion';
import { chimes, THUD } from '../../platform/audio/tones';
import { drawDrift } from './air.look';
import { SLUMBER } from './restless';

const WISP = oklch(0.86, 0.15, 170);
const GHOST =
  'M-13 17 V-4 a13 13 0 0 1 26 0 V17 l-6.5 -5 -6.5 5 -6.5 -5 z M-8 -3 a3 4 0 0 0 6 0 a3 4 0 0 0 -6 0 z M2 -3 a3 4 0 0 0 6 0 a3 4 0 0 0 -6 0 z';

const grave = named('grave', gravePicture);

export const restlessLook: TwistLook = {
  hue: 185,
  glyph: () => ({ gold: oval(0, 17, 16, 3.5), white: GHOST }),
  draw(frame) {
    drawDrift(frame, figures.glow(WISP, 14), 1, 110);
    drawGraves(frame);
  },
  effects: {
    grave: {
      bursts: () => [dust(5, 2.5), ring(WISP, 1.2)],
      sound: [{ ...THUD, volume: 0.25 }, ...chimes('choir', [-12, -11], 0.15, 0.07, 0.1)],
    },
  },
};

/** Each shakes harder, and its ring closes, as what lies in it is about to rise. */
function drawGraves(frame: Frame): void {
  const { sprites, game } = frame;
  for (const { dueAt, task } of game.state.schedule) {
    if (task.kind !== 'ambush' || !task.enemy.isSmall) continue;
    const { x, y } = footOf(task.enemy.home);
    const [progress, depth] = [1 - (dueAt - game.state.tick) / SLUMBER, Depth.Shadow];
    sprites.put(figures.glow(WISP, 60), { x, y: y - 18, alpha: 0.4 + 0.6 * progress, depth });
    sprites.put(figures.ring(WISP), { x, y: y - 18, scaleX: 1.7 - progress, alpha: progress, depth });
    const scaleY = Math.min(1, 0.2 + progress * 8);
    sprites.put(grave(), { x: x + shudder(frame, 3 * progress ** 2), y, scaleY, depth });
  }
}

function gravePicture(): Picture {
  return {
    bounds: standing(23, 42),
    paint(pen) {
      paintPart(pen, rounded(-13, -38, 26, 38, [13, 13, 0, 0]), MARBLE, [-38, 0]);
      stroke(pen, 'M-6 -24 h12 M-6 -18 h12 M7 -36 l-4 6', css(INK, 0.7), 1.8);
      paintPart(pen, 'M-20 0 Q0 -16 20 0 z', shadeOf(TIMBER, 0.1), [-8, 0], 1.4);
    },
  };
}
