import { vaultPicture } from '../../generation/art/pictures/propPictures';
import type { RoomLook } from '../../objects/looks';

export const idolLook: RoomLook = {
  picture: vaultPicture(false),
  draw: () => undefined,
  effects: { collapse: {} },
};
