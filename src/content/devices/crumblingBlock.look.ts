import { footOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { crumbleAt } from '../../engine/simulation/changingBlocks';
import { fade, fill, stroke } from '../../generation/art/brush';
import { brighten, css } from '../../generation/art/colour';
import type { Look } from '../../generation/art/look';
import type { Picture } from '../../generation/art/picture';
import { materialOf } from '../../generation/art/terrain/rock';
import { Depth } from '../../objects/depths';
import { dust } from '../../objects/effects/bursts';
import type { DeviceLook } from '../../objects/looks';

/** The pieces of a crumbling block, with daylight between them and the lowest already slipping. */
const FRAGMENTS = [
  'M-18 -39 H-3 l-3 8 4 7 -7 4 -9 -3 z',
  'M0 -39 H18 v13 l-8 3 -9 -2 -4 -6 z',
  'M-18 -20 l9 3 4 7 -4 7 -6 -1 -3 -5 z',
  'M-6 -18 l6 -3.5 9 2 -2 9 -4 8 -8 0 3 -7.5 z',
  'M12 -20.5 l6 -2 v13 l-4 6 -7 0 3 -7 z',
];

export const crumblingBlockLook: DeviceLook = {
  draw({ game, sprites, comfort, time }, place, look) {
    const { x, y } = footOf(place);
    const cracked = crumbleAt(game.state, place);
    const isGiving = cracked && !cracked.fallen;
    const tremble = isGiving && comfort.motion ? Math.sin(time * 2 + place.column) * 2 : 0;
    const figure = { key: `crumbling ${look.index}`, picture: () => crumblingPicture(look) };
    // A trace of a fallen block shows that it will be back.
    sprites.put(figure, {
      x: x + tremble,
      y: isGiving ? y + 3 : y,
      alpha: cracked?.fallen ? 0.14 : 1,
      depth: Depth.Prop,
    });
  },
  acts: {
    crack: {
      bursts: () => [dust(2, 1.5)],
      sound: [{ wave: 'noise', from: 2400, to: 1300, length: 0.07, volume: 0.45 }],
    },
    crumble: {
      bursts: () => [{ ...dust(6, 2, 1), gravity: 0.25, ticks: 30 }],
      sound: [0, 0.07, 0.16].map((delay) => ({
        wave: 'noise',
        from: 700,
        to: 130,
        length: 0.25,
        volume: 0.6,
        delay,
      })),
    },
  },
};

/** (0, 0) is the middle of its bottom edge. */
function crumblingPicture(look: Look): Picture {
  return {
    bounds: { x: -BLOCK / 2 - 1, y: -BLOCK - 2, width: BLOCK + 2, height: BLOCK + 3 },
    paint(pen) {
      const { lit, shaded, plank } = materialOf(look);
      const stone = fade(pen, -BLOCK, 0, [css(brighten(lit, 0.1)), css(lit), css(shaded)]);
      for (const fragment of FRAGMENTS) stroke(pen, fragment, css(look.palette.ink), 4);
      for (const fragment of FRAGMENTS) fill(pen, fragment, stone);
      fill(pen, 'M-18 -39 H-3 l-1.5 4 H-18 z M0 -39 H18 v4 H-1.5 z', css(plank.top));
    },
  };
}
