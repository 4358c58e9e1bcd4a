import { HERO } from '../../generation/art/creatures/creatures';
import type { HeroLook } from '../../objects/looks';

export const wildcatLook: HeroLook = { art: HERO, effects: {} };
