// Short cuts to the parts of a run. Its worlds are a few steps long, so that any camp is reached at once.
import { CONTENT } from '../../src/content/content';
import { ticksToWaking } from '../../src/content/twists/hunted';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { sendBack } from '../../src/engine/simulation/player';
import { startGame, supplyWorld } from '../../src/generation/world/nextWorld';
import { hall } from '../adventure/arenas';
import { Play, worldFrom } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

const STUB = worldFrom(hall('.PE.'));

export const stubWorld = ({ seed, stage }) => ({ ...STUB, world: { ...STUB.world, seed, stage } });

export function firstCamp(seed, { mode = 'adventure', ...options } = {}) {
  return new Play(startGame(CONTENT, seed, mode, options));
}

/** The camp after a world, for a player who brings these. */
export function campAfterWorld(seed, stage, { mode = 'adventure', run = {}, player = {}, ...options } = {}) {
  const play = new Play(createGame(CONTENT, stubWorld({ seed, stage }), mode, options));
  Object.assign(play.state.run, run);
  Object.assign(play.player, player);
  return toCamp(play);
}

/** Ends the world as if it were done. */
export function toCamp(play) {
  play.state.awaitsWorld = true;
  supplyWorld(play.game);
  return play;
}

export const offersOf = ({ state }, sort) => state.offers.filter(({ ware }) => ware.sort === sort);

export function standAt(play, { place }) {
  sendBack(play.game, place);
  return play.wait(2);
}

export const take = (play, offer) => standAt(play, offer).tap('use');

/** Takes a boon and then a door, or the only one. Gives that door. */
export function leaveCamp(play, index = 0, make = stubWorld) {
  take(play, offersOf(play, 'boon')[0]);
  const doors = offersOf(play, 'door');
  const offer = doors[index % doors.length];
  supplyWorld(take(play, offer).game, make);
  return offer.ware.door;
}

/** A drawn level in an Adventure's world with a twist, or under handicaps. */
export function levelUnder({ twist = undefined, handicap = 0 }, drawing, options = {}) {
  const { world, leaps } = worldFrom(drawing, options);
  return new Play(createGame(CONTENT, { world: { ...world, twist }, leaps }, 'adventure', { handicap }));
}

/** A player alone at the start of a generated world, five seconds before the serpent would wake. */
export function lingering({ twist = undefined, handicap = 0 }) {
  const { world, leaps } = sharedWorld(sampleSeed(0), 'adventure');
  const routed = { world: { ...world, twist, triggers: [] }, leaps };
  const play = new Play(createGame(CONTENT, routed, 'adventure', { handicap })).tap('attack');
  play.state.enemies = [];
  play.state.clock += ticksToWaking(play.game) - seconds(5);
  return play;
}
