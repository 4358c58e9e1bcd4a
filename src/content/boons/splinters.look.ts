import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook, ShotLook } from '../../objects/looks';
import { boltLook } from '../shots/bolt.look';

export const splintersLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { splinters: {} },
};

export const splinterLook: ShotLook = boltLook;
