import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook, ItemLook } from '../../objects/looks';
import { bombLook } from '../pickups/bomb.look';

export const partingGiftLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { partingGift: {} },
};

export const firecrackerLook: ItemLook = bombLook;
