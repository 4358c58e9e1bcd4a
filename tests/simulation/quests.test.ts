import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import { guide, questsOf } from '../../src/engine/simulation/quests';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { quit, tick } from '../../src/engine/simulation/tick';
import { gameFrom, placeOf, type Play } from '../support/level';

const doneParts = ({ game }: Play) => questsOf(game).flatMap(({ parts }) => parts.map(({ goal }) => !goal));
const runTo = (game: Play, column: number) => {
  game.holdUntil(column < game.place.column ? 'left' : 'right', () => game.place.column === column);
  return game.wait(seconds(0.2));
};

describe('defeat', () => {
  test('counts the named enemy, and no other', () => {
    const game = gameFrom('P.G.G# ######', { defeat: ['G2'], enemies: { health: 1 } });
    game.holdUntil(['right', 'attack'], () => game.state.tally.kills === 1);
    expect(doneParts(game)).toEqual([false]);
    game.holdUntil(['right', 'attack'], () => game.state.tally.kills === 2);
    expect(game.state.outcome).toBe('won');
  });

  test('counts a death on spikes', () => {
    const game = gameFrom('....... .PYxx.. #######', { defeat: ['Y'] });
    expect(game.tap('attack').wait(seconds(1)).state.outcome).toBe('won');
  });
});

describe('visit', () => {
  test('each square counts once, in any order, and the last wins at once', () => {
    const game = runTo(gameFrom('V...P.V.. #########'), 8);
    expect(doneParts(game)).toEqual([false, true]);
    game.holdUntil('left', () => game.state.outcome);
    expect(game.eventsOf('effect').map(({ tick }) => tick)).toEqual([expect.any(Number), game.state.tick]);
    expect(game.state.outcome).toBe('won');
  });
});

describe('deliver', () => {
  const DEPOT = `
    ..............
    ..............
    PS......Z....V
    ##############`;
  const carrying = () => gameFrom(DEPOT, { deliver: ['S'] }).tap('use');

  test('an item counts when it lies in the green square, not when it is held there', () => {
    const game = runTo(carrying(), 8);
    expect(doneParts(game)).toEqual([false, false]);
    expect(doneParts(game.tap('use'))).toEqual([false, true]);
  });

  test('lifting the item undoes the delivery', () => {
    const game = runTo(carrying(), 8).tap('use').wait(seconds(1)).tap('use');
    expect(doneParts(game)).toEqual([false, false]);
    expect(game.eventsOf('partUndone')).toHaveLength(1);
    expect(runTo(game, 12).hold('right', seconds(1)).state.outcome).toBeNull();
  });

  test('an item that lies short of the square does not count', () => {
    expect(doneParts(runTo(carrying(), 6).tap('use').wait(seconds(1)))).toEqual([false, false]);
  });

  test('another item does not count', () => {
    const game = gameFrom('PD..Z..S ########', { deliver: ['S'] }).tap('use');
    expect(doneParts(runTo(game, 4).tap('use').wait(seconds(1)))).toEqual([false]);
  });

  test('the square catches an item that is thrown into it', () => {
    const game = carrying();
    game.holdUntil('right', () => game.place.column === 4);
    expect(doneParts(game.tap(['right', 'use']).wait(seconds(1)))).toEqual([false, true]);
  });
});

describe('the exit', () => {
  const HALL = 'V...P..E. #########';

  test('opens only when every quest is done', () => {
    const game = runTo(gameFrom(HALL, { mode: 'adventure' }), 8);
    expect(runTo(game, 0).eventsOf('exitOpen')).toHaveLength(1);
    expect(game.eventsOf('worldDone')).toEqual([]);
    expect(game.hold('right', seconds(2)).eventsOf('worldDone')).toHaveLength(1);
  });

  const throughIntro = () => runTo(gameFrom(HALL, { mode: 'intro' }), 0).hold('right', seconds(2));

  test('wins the Intro, and not before its quest is done', () => {
    expect(gameFrom(HALL, { mode: 'intro' }).hold('right', seconds(1)).state.outcome).toBeNull();
    expect(throughIntro().state.outcome).toBe('won');
  });

  test('a game that is won stays as it ended', () => {
    const { game } = throughIntro();
    const hash = hashOf(game.state);
    quit(game);
    expect(tick(game, NO_INPUT)).toEqual([]);
    expect(hashOf(game.state)).toBe(hash);
  });
});

describe('the guide', () => {
  test('leads to the part that is nearest by the routes, not as the crow flies', () => {
    const drawing = `
      .P.......V....
      ############..
      .V............
      ##############`;
    expect(guide(gameFrom(drawing).game)?.goal.place).toEqual({ column: 9, row: 0 });
  });

  test('points along the way, even where that leads away from the goal', () => {
    const drawing = `
      ..........
      ..........
      ...P......
      ########..
      V.........
      ##########`;
    const route = guide(gameFrom(drawing).game)?.route;
    expect(route?.at(0)?.to).toMatchObject({ column: 4, row: 2 });
    expect(route?.at(-1)?.to).toMatchObject(placeOf(drawing, 'V'));
  });

  test('leads to the item, then to its square, then to the exit', () => {
    const game = gameFrom('PS..Z...E #########', { deliver: ['S'] });
    const next = () => guide(game.game)?.goal.action;
    expect(next()).toBe('fetch');
    game.tap('use');
    expect(next()).toBe('drop');
    runTo(game, 4).tap('use');
    expect(next()).toBe('leave');
  });
});
