import { PLUS } from '../../generation/art/pictures/emblem';
import type { ItemLook, TwistLook } from '../../objects/looks';
import { bombLook } from '../pickups/bomb.look';

export const volatileLook: TwistLook = { hue: 0, glyph: () => ({ gold: PLUS, white: PLUS }), effects: {} };

export const cinderLook: ItemLook = bombLook;
