// For the trials of boons and heroes.
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { Registry } from '../../src/engine/core/registry';

export const OFFERED = CONTENT.boons.all.filter(({ isRetired }) => !isRetired).map(({ kind }) => kind);

/** That of the one effect in a boon's look. */
export function effectNameOf(boon: string) {
  return Object.keys(LOOKS.boons.get(boon).effects ?? {})[0];
}

/** The times that a boon has shown itself. */
export function showings(play, boon: string) {
  return play.eventsOf('effect').filter(({ effect }) => effect === effectNameOf(boon));
}

/** Does something in the course of the next tick, so that powers hear of it. */
export function actInTick(play, deed: () => unknown) {
  const { game } = play;
  const { content } = game;
  const hero = content.heroes.get(game.state.run.hero);
  game.content = { ...content, heroes: new Registry('hero', [{ ...hero, update: deed }]) };
  play.wait(1);
  game.content = content;
  return play;
}
