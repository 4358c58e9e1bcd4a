import type { PickupLook } from '../../objects/looks';
import { heartLook } from './heart.look';

export const purseLook: PickupLook = { picture: heartLook.picture };
