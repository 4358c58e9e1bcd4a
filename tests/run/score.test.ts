import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { scoreOf, scorePartsOf } from '../../src/engine/simulation/score';
import { adventureFrom, hall, vaultAt } from '../adventure/arenas';
import { chainFrom, lanternsOver, takeOff } from '../chain/staging';
import { reloaded } from '../support/content';
import { placeOf } from '../support/level';
import { campAfterWorld, firstCamp, leaveCamp, offersOf, take, toCamp } from './staging';

const afterChain = (links) =>
  takeOff(chainFrom(lanternsOver('.P'.padEnd(60, '.'), links)))
    .hold(['right', 'attack'], seconds(4))
    .wait(seconds(3));

/** The parts of the score at the exit, after something has been done at the start, where there is a vault. */
function atExit(deed = (play) => play) {
  const drawing = hall('.P....E');
  const play = adventureFrom(drawing, { furnishings: vaultAt(placeOf(drawing, 'P')) }).wait(1);
  deed(play).holdUntil('right', () => play.state.awaitsWorld);
  return scorePartsOf(play.state);
}

test('it is the sum of the embers that were earned, the best chain, the finales and the time to spare', () => {
  const play = afterChain(6);
  Object.assign(play.state.run, { finales: 2, spareTicks: seconds(30.5) });
  const { embers } = play.state.run;

  expect(embers).toBeGreaterThan(0);
  expect(scorePartsOf(play.state)).toEqual({ embers, chain: 60, finales: 500, time: 60 });
  expect([play.game, reloaded(play.game)].map(({ state }) => scoreOf(state))).toEqual([
    embers + 620,
    embers + 620,
  ]);
});

test('a world counts once it is done, for less with every second, down to par', () => {
  const quick = atExit();
  expect([quick.finales, quick.time > 0]).toEqual([250, true]);
  expect(atExit((play) => play.wait(seconds(5))).time).toBe(quick.time - 10);
  expect(atExit((play) => play.wait(2 * play.state.par))).toEqual({ ...quick, time: 0 });
});

test('time at a vault costs nothing', () => {
  const think = (ticks) => atExit((play) => play.tap('use').wait(ticks).tap('use'));
  expect(think(seconds(60))).toEqual(think(seconds(1)));
});

test('a camp scores nothing, and spending there loses nothing', () => {
  const play = firstCamp('score');
  leaveCamp(play);
  expect(scoreOf(play.state)).toBe(0);

  const shopper = campAfterWorld('score', 0, { run: { embers: 1000 } });
  shopper.state.tally.embersEarned = 1000;
  take(shopper, offersOf(shopper, 'weapon')[0]);
  expect([shopper.state.run.embers < 1000, scoreOf(shopper.state)]).toEqual([true, 1000]);
});

test('it lasts from world to world, and a run that is lost keeps it', () => {
  const play = afterChain(3);
  const score = scoreOf(play.state);
  leaveCamp(toCamp(play));
  play.state.run.lives = 1;
  woundPlayer(play.game, 99, 1);
  expect([score > 0, play.state.outcome, scoreOf(play.state)]).toEqual([true, 'lost', score]);
});
