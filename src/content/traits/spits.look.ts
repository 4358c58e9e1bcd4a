import { around, fill, glow, oval } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import { FLAME, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { ShotLook } from '../../objects/looks';
import { spit } from './spits';
import type { TraitLook } from './trait.look';

const GLOB = 'M1 -7 a7 7 0 0 1 0 14 Q-5 7 -12 2 Q-8 1 -8 -1 L-11 -4 Q-4 -7 1 -7 z';

export const spitLook: ShotLook = {
  picture: {
    bounds: around(18, 14),
    paint(pen) {
      glow(pen, { x: 1, y: 0 }, 14, DANGER, 0.9);
      paintPart(pen, GLOB, DANGER, [-7, 7], 1.6);
      paintPart(pen, oval(-14.5, -1.5, 1.7), DANGER, [-4, 1], 1);
      fill(pen, oval(2.5, -1, 3.2), css(FLAME));
    },
  },
  fired: {
    bursts: () => [dust(3, 2, 1)],
    sound: [{ wave: 'sine', from: 200, to: 620, length: 0.11, volume: 0.35 }],
  },
};

/** Cyan, with a trumpet for a snout, at which the spit swells. */
export const spitsLook: TraitLook = {
  colour: oklch(0.8, 0.15, 200),
  adorn({ build: { half }, gear }, skin) {
    gear.push({
      bounds: { x: half - 8, y: -6, width: 28, height: 20 },
      paint(pen) {
        paintPart(
          pen,
          `M${half - 5} 1.5 q13 1 19 -4.5 a3 7 0 0 1 0 14 q-6 -5.5 -19 -4.5 z`,
          skin,
          [-3, 11],
          1.5,
        );
        fill(pen, oval(half + 14.5, 4, 1.6, 5), css(INK));
      },
    });
  },
  tell({ sprites }, { body, facing }, _, progress) {
    const figure = figures.of('shot', { ...spitLook, kind: spit.kind });
    sprites.put(figure, {
      x: body.center.x + facing * 24,
      y: body.center.y - 4,
      scaleX: facing * progress,
      depth: Depth.Effect,
    });
  },
};
