import { HERO } from '../../generation/art/creatures/creatures';
import type { HeroLook } from '../../objects/looks';

export const lamplighterLook: HeroLook = { art: HERO, effects: { flare: {} } };
