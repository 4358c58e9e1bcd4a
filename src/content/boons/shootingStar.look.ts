import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook, ShotLook } from '../../objects/looks';
import { boltLook } from '../shots/bolt.look';

export const shootingStarLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { shootingStar: {} },
};

export const starShotLook: ShotLook = boltLook;
