import { HERO } from '../../generation/art/creatures/creatures';
import type { HeroLook } from '../../objects/looks';

export const miserLook: HeroLook = { art: HERO, effects: { toll: {} } };
