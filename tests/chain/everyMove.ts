import { expect } from 'vitest';
import { centreOf } from '../../src/engine/core/geometry';
import { placeOf } from '../support/level';
import { lanternsOver } from './staging';

/** Where a run, a jump, a lantern's lift and a dash take the player, in a game that `playIn` makes of a drawn level. */
export function pathOfEveryMove(playIn) {
  const drawing = lanternsOver('.P'.padEnd(40, '.'), 1);
  const highLines = [
    { from: placeOf(drawing, 'P'), lanterns: [{ ...placeOf(drawing, 'o'), needsDash: false }] },
  ];
  const play = playIn(drawing, { furnishings: { highLines } });
  const keys = [
    ...Array(6).fill(['right']),
    ...Array(30).fill(['right', 'jump', 'attack']),
    ['dash'],
    ...Array(60).fill(['right']),
  ];
  const path = keys.map((held) => centreOf(play.hold(held, 1).player.body));
  expect(['jump', 'lift', 'dash'].map((kind) => play.eventsOf(kind).length)).toEqual([1, 1, 1]);
  return path;
}
