import { vaultPicture } from '../../generation/art/pictures/propPictures';
import type { RoomLook } from '../../objects/looks';

export const lanternRaceLook: RoomLook = {
  picture: vaultPicture(false),
  draw: () => undefined,
  effects: { bell: {}, 'race lost': {}, 'race won': {} },
};
