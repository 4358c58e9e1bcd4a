import { CONTENT } from '../../src/content/content';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { gameFrom } from '../support/level';

/** A level of the Adventure, in which the player may start with boons and gear. */
export function adventureFrom(drawing, { boons = [], bag = [], ...options } = {}) {
  const play = gameFrom(drawing, { mode: 'adventure', ...options });
  Object.assign(play.player, { boons, bag });
  return play;
}

export const LOCK = CONTENT.lock.generate(stream('vault'));

/** The furnishings of a level with a vault, whose prize is a choice of boons. */
export function vaultAt(place) {
  const area = { ...place, columns: 1, rows: 1 };
  const prizes = [{ sort: 'choice' }];
  return { rooms: [{ kind: 'lockedVault', place, area, prizes, foes: [], wares: [], lock: LOCK }] };
}

/** Enemies that never act, as they are for ever recovering. */
export function withDummies(play) {
  for (const enemy of play.state.enemies)
    enemy.attack = { phase: 'recover', ticks: 1e6, aim: { x: 0, y: 0 }, struck: [] };
  return play;
}

/** Ticks until a bomb goes off by itself. */
export const FUSE = seconds(1.2);

/** What a potion says that it heals. */
export const POTION_POINTS = Number(/\d+/.exec(CONTENT.pickups.get('potion').text));

/** A hall six blocks high with this on its floor. */
export function hall(floor) {
  return [...Array(6).fill('.'.repeat(floor.length)), floor, '#'.repeat(floor.length)].join('\n');
}
