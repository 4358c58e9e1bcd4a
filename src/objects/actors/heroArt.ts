import type { Game } from '../../engine/definitions';
import { heroOf } from '../../engine/simulation/stats';
import { type CreatureArt, HERO } from '../../generation/art/creatures/creatures';
import type { Looks } from '../looks';

/** How the player is drawn. Classic has no hero to choose. */
export function heroArtOf(game: Game, looks: Looks): CreatureArt {
  const hero = heroOf(game);
  return hero ? looks.heroes.get(hero.kind).art : HERO;
}
