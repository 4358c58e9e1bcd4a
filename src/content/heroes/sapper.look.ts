import { HERO } from '../../generation/art/creatures/creatures';
import type { HeroLook } from '../../objects/looks';

export const sapperLook: HeroLook = { art: HERO, effects: {} };
