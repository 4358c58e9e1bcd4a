import { vaultPicture } from '../../generation/art/pictures/propPictures';
import type { RoomLook } from '../../objects/looks';

export const gamblerLook: RoomLook = {
  picture: vaultPicture(false),
  draw: () => undefined,
  effects: { 'toss lost': {}, 'toss won': {} },
};
