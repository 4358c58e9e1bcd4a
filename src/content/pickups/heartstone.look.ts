import type { PickupLook } from '../../objects/looks';
import { heartLook } from './heart.look';

export const heartstoneLook: PickupLook = { picture: heartLook.picture };
