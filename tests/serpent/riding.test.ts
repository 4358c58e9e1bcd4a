import { expect, test } from 'vitest';
import { PLATES_TO_UNMASK, platesOf } from '../../src/content/bosses/serpent/plates';
import { FULL_HEALTH, headBox } from '../../src/content/bosses/serpent/serpentState';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { reloaded } from '../support/content';
import { Fight, lairOf } from './lair';

const lair = lairOf('riding');

/** Strikes a plate from the air, as soon as the last hit allows. */
function bounceOn(fight: Fight, index: number): Fight {
  fight.wait(seconds(0.5));
  const { body } = platesOf(fight.serpent).find((plate) => plate.index === index);
  return fight.over(body).tap('attack');
}

/** Leaves out the attacks before its next flight. */
function flownAgain(fight: Fight): Fight {
  fight.game.isInvincible = true;
  fight.holdUntil([], () => fight.serpent.act !== 'soar');
  fight.serpent.attacksToSoar = 0;
  fight.hold('right', 2).until('soar');
  return fight;
}

test('a plate lifts a rider as a lantern does, for one link', () => {
  const fight = new Fight(lair).offered();
  fight.player.dash.ready = false;
  const { body } = bounceOn(fight, 3).player;
  const struckAt = body.y;
  fight.holdUntil([], () => body.velocity.y >= 0);
  expect((struckAt - body.y) / BLOCK).toBeCloseTo(2.5, 0);
  expect([fight.state.chain.links, fight.player.dash.ready, fight.serpent.lit]).toEqual([1, true, [3]]);
});

test('the mask comes off only once enough plates are lit, and each adds to the blow that brings it down', () => {
  const blowAfter = (plates: number) => {
    const fight = new Fight(lair).offered();
    for (const index of range(plates)) bounceOn(fight, plates - index);
    const { hp } = fight.wait(6).serpent;
    fight.over(headBox(fight.serpent)).tap('attack');
    return [hp - fight.serpent.hp, fight.serpent.act];
  };
  expect(blowAfter(PLATES_TO_UNMASK - 1)).toEqual([0, 'soar']);
  expect(blowAfter(PLATES_TO_UNMASK)).toEqual([2 + PLATES_TO_UNMASK, 'fall']);
  expect(blowAfter(PLATES_TO_UNMASK + 3)).toEqual([5 + PLATES_TO_UNMASK, 'fall']);
});

test('a plate that is struck while it unrolls is not lit', () => {
  const fight = new Fight(lair).offered();
  fight.game.isInvincible = true;
  fight.until('unroll');
  expect(bounceOn(fight, 1).serpent).toMatchObject({ act: 'unroll', broken: [1] });
  fight.until('soar');
  expect(fight.serpent.lit).toEqual([]);
});

test('a bare plate is a target only in a flight', () => {
  const fight = bounceOn(new Fight(lair).offered(), 3);
  const isTarget = () => platesOf(fight.serpent).some(({ index }) => index === 3);
  expect(isTarget()).toBe(true);
  fight.until('stalk');
  expect(isTarget()).toBe(false);
});

test.each([
  ['another flight', flownAgain],
  ['a reload', (fight) => flownAgain(new Fight(lair, reloaded(fight.game)))],
  [
    'a death',
    (fight) => {
      woundPlayer(fight.game, 99, 1);
      return flownAgain(fight.wait(seconds(2)));
    },
  ],
])('a plate dies once and gives three links, and %s does not renew it', (_, renewed) => {
  const fight = new Fight(lair).offered();
  range(4).forEach(() => bounceOn(fight, 3));
  expect(fight.eventsOf('lift')).toHaveLength(4);
  expect(fight.eventsOf('link')).toHaveLength(3);
  expect(fight.eventsOf('embers')).toHaveLength(1);
  expect(fight.serpent.hp).toBe(FULL_HEALTH - 1);

  const later = renewed(fight);
  const { hp } = later.serpent;
  later.events.length = 0;
  bounceOn(later, 3);
  expect(later.eventsOf('lift')).toHaveLength(1);
  expect([...later.eventsOf('link'), ...later.eventsOf('embers'), ...later.eventsOf('death')]).toEqual([]);
  expect(later.serpent.hp).toBe(hp);
});
