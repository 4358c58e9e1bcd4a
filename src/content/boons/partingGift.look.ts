import { edged, fill, placed, rounded, star } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import { FLAME, iconOf, paintPart } from '../../generation/art/pictures/parts';
import { confetti } from '../../objects/effects/bursts';
import type { BoonLook, ItemLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';

const { blast } = FAMILIES;

export const partingGiftLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({
    gold: 'M0 -6 C-20 -8 -10 -24 0 -10 C10 -24 20 -8 0 -6 z M-3 -6 h6 v23 h-6 z',
    white: 'M-16 -6 h12 v7 h-12 z M4 -6 h12 v7 h-12 z M-13 3 h9 v14 h-9 z M4 3 h9 v14 h-9 z',
  }),
  effects: {
    partingGift: {
      bursts: () => confetti([blast.colour, WHITE], 2, 6),
      sound: motif(blast, [12, 7]),
    },
  },
};

export const firecrackerLook: ItemLook = {
  picture: iconOf((pen) => {
    paintPart(pen, rounded(-9, -5, 18, 15, 2), blast.colour, [-5, 10]);
    fill(pen, 'M-2 -5 h4 v15 h-4 z M-9 0.5 h18 v3.5 h-18 z', css(WHITE));
    paintPart(pen, 'M0 -5 C-13 -5 -7 -15 0 -7 C7 -15 13 -5 0 -5 z', WHITE, [-11, -5], 1.2);
    edged(pen, placed(star(6, 2, 4.5), 0, -9.5), css(FLAME), css(INK), 0.8);
  }),
};
