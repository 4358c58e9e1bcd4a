import { fill, moved, oval, rounded, star } from '../../generation/art/brush';
import { brighten, css, oklch } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import { FLAME, iconOf, IRON, paintPart, STEEL } from '../../generation/art/pictures/parts';
import { dust } from '../../objects/effects/bursts';
import { feetIn } from '../../objects/frame';
import type { ItemLook } from '../../objects/looks';
import { shell } from './lobs';
import { drawReach, type TraitLook } from './trait.look';

export const shellLook: ItemLook = {
  picture: iconOf((pen) => {
    paintPart(pen, star(8, 7, 10.5), DANGER, [-10, 10], 1.5);
    fill(pen, oval(0, 0, 3.5), css(FLAME));
  }),
};

/** Green, with a mortar on its back. */
export const lobsLook: TraitLook = {
  colour: oklch(0.76, 0.18, 158),
  adorn({ build: { half, tall }, gear }) {
    gear.push({
      bounds: { x: -half - 20, y: -tall - 16, width: 34, height: 36 },
      paint: (pen) =>
        moved(pen, 1 - half, 2 - tall / 2, () => {
          pen.rotate(-0.62);
          paintPart(pen, rounded(-4, -20, 8, 22, 2), brighten(IRON, 0.15), [-20, 2]);
          paintPart(pen, rounded(-6, -22, 12, 4, 1), STEEL, [-22, -18], 1.4);
        }),
    });
  },
  tell: (frame, _, __, progress) =>
    drawReach(frame, feetIn(frame, frame.game.state.player.body), shell.radius, progress, 0.2),
  effects: {
    lob: {
      bursts: () => [{ ...dust(4, 3), lift: 20 }],
      sound: [{ wave: 'sine', from: 130, to: 420, length: 0.14, volume: 0.45 }],
    },
  },
};
