import { PLUS } from '../../generation/art/pictures/emblem';
import type { TwistLook } from '../../objects/looks';

export const darknessLook: TwistLook = { hue: 0, glyph: () => ({ gold: PLUS, white: PLUS }), effects: {} };
