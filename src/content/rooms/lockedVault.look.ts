import { ENERGY } from '../../generation/art/gameplayColours';
import { vaultPicture } from '../../generation/art/pictures/propPictures';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { drawAura, over, putUp } from './fixtures.look';

const vault = named('vault', vaultPicture);

export const lockedVaultLook: RoomLook = {
  picture: vaultPicture(false),
  colour: ENERGY,
  draw(frame, room) {
    if (room.phase !== 'over') drawAura(frame, over(room, 40), ENERGY);
    putUp(frame, room, vault(room.phase === 'over'));
  },
};
