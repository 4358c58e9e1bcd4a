import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { linkFrom } from '../../src/engine/simulation/chain';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { hall } from '../adventure/arenas';
import { pathOfEveryMove } from '../chain/everyMove';
import { reloaded } from '../support/content';
import { Play } from '../support/level';
import { actInTick } from '../support/powers';
import { leaveCamp, levelUnder, lingering, toCamp } from './staging';

/** It has been through a reload, which has to bring the rules back. */
const level = (handicap) => new Play(reloaded(levelUnder({ handicap }, hall('.P..')).game)).wait(2);
const wound = (play, points) => actInTick(play, () => woundPlayer(play.game, points, 1));

/** For each handicap: something to do, and what that comes to without it and with it. */
const TRIALS = {
  'Cold floor': [
    (handicap) => {
      const play = level(handicap).hold('jump', 5);
      linkFrom(play.game, 'foe', play.player.body.center);
      const inAir = play.hold('jump', 5).state.chain.links;
      play.holdUntil([], () => play.player.grounded);
      return [inAir, play.wait(1).state.chain.links];
    },
    [1, 1],
    [1, 0],
  ],
  'Holed purse': [
    (handicap) => {
      const play = level(handicap);
      play.state.run.embers = 100;
      return wound(play, 1).state.run.embers < 100;
    },
    false,
    true,
  ],
  'Short nights': [
    (handicap) => {
      const play = toCamp(wound(level(handicap), 2));
      leaveCamp(play);
      return play.player.wounds;
    },
    0,
    2,
  ],
  'Never alone': [(handicap) => lingering({ handicap }).wait(seconds(7)).eventsOf('shoot').length, 0, 1],
  Forgetful: [
    (handicap) => {
      const play = level(handicap);
      play.player.boons = ['might', 'glide'];
      return [wound(play, 1).player.boons, wound(play, 99).player.boons];
    },
    [
      ['might', 'glide'],
      ['might', 'glide'],
    ],
    [['might', 'glide'], ['might']],
  ],
};

const ALL = CONTENT.handicaps.length;

test.each(CONTENT.handicaps.map(({ title }, index) => [title, index]))(
  '%s changes its rule, from its own level on',
  (title, index) => {
    const [trial, usual, changed] = TRIALS[title];
    expect(range(ALL + 1).map(trial)).toEqual(
      range(ALL + 1).map((handicap) => (handicap > index ? changed : usual)),
    );
  },
);

test('the serpent is one hunter, where a twist sends it too', () => {
  const play = lingering({ twist: 'hunted', handicap: ALL });
  expect(play.wait(seconds(7)).eventsOf('shoot')).toHaveLength(1);
});

test('none changes movement', () => {
  const pathUnder = (handicap) => pathOfEveryMove((...drawn) => levelUnder({ handicap }, ...drawn));
  expect(pathUnder(ALL)).toEqual(pathUnder(0));
});
