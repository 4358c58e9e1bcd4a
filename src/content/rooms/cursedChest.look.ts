import { vaultPicture } from '../../generation/art/pictures/propPictures';
import type { RoomLook } from '../../objects/looks';

export const cursedChestLook: RoomLook = {
  picture: vaultPicture(false),
  draw: () => undefined,
  effects: { curse: {}, 'curse lifted': {} },
};
