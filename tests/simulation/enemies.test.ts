import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { DISTINCT_MODES } from '../support/content';
import { gameFrom, Play, type LevelOptions } from '../support/level';
import { expectBetween, mean, topSpeedOf, track } from '../support/measure';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

/** Enemies take no notice of a player who has not yet pressed a key. */
const begun = (drawing: string, options?: LevelOptions) => gameFrom(drawing, options).tap('attack');

/** Flat ground, with an enemy so many blocks to the right of the player. */
const field = (enemy: string, blocks: number) =>
  `${'.'.repeat(80)} ${`......P${'.'.repeat(blocks - 1)}${enemy}`.padEnd(80, '.')} ${'#'.repeat(80)}`;

describe('a purple enemy', () => {
  test('hunts at six blocks a second', () => {
    const game = begun(field('H', 7));
    const { body } = game.enemy('H');
    expect(topSpeedOf(game, [], seconds(0.5), () => body.x)).toBeCloseTo(6);
    expect(body.x - game.player.body.x).toBeLessThan(5 * BLOCK);
  });

  test.each([
    {
      way: 'up platforms',
      drawing: `
        ..........
        ..........
        .P........
        ###.......
        ....##....
        ..........
        ........H.
        ##########`,
    },
    {
      way: 'over a gap',
      drawing: `
        ..........
        ..........
        ..........
        .P......H.
        ####xxx###
        ##########`,
    },
    {
      way: 'down from a ledge',
      drawing: `
        ..........
        ......H...
        .....#####
        ..........
        .......P..
        ##########`,
    },
  ])('hunts $way', ({ drawing }) => {
    const game = begun(drawing).wait(seconds(5));
    expect(game.eventsOf('hit', 'player')).not.toEqual([]);
  });

  test('stands still to wind up, then lunges about three blocks', () => {
    const game = begun(field('H', 6));
    const { body } = game.enemy('H');
    game.holdUntil([], () => game.eventsOf('windUp').length);
    const windUp = game.holdUntil('left', () => game.eventsOf('lunge').length);
    const start = body.x;
    game.hold('left', seconds(0.6));
    expectBetween(windUp, seconds(0.25), seconds(0.4));
    expectBetween((start - body.x) / BLOCK, 2.6, 3.4);
  });

  test('does not lunge at a player behind a wall', () => {
    expect(begun('.P#H. #####').wait(seconds(5)).eventsOf('windUp')).toEqual([]);
  });
});

describe('a green enemy', () => {
  test('flees at seven blocks a second', () => {
    const game = begun(field('G', 3));
    const { body } = game.enemy('G');
    expect(topSpeedOf(game, [], seconds(0.5), () => body.x)).toBeCloseTo(7);
    expect(body.x - game.player.body.x).toBeGreaterThan(6 * BLOCK);
  });

  test('tires after three seconds of a chase, and runs again once it has rested', () => {
    const game = begun(field('G', 7));
    const green = game.enemy('G');
    game.hold('right', seconds(0.2));
    const chase = game.holdUntil('right', () => green.body.velocity.x === 0) + seconds(0.2);
    expectBetween(chase, seconds(2.7), seconds(3.3));
    const rest = game.holdUntil([], () => green.body.velocity.x > 5 * BLOCK);
    expectBetween(rest, seconds(1.5), seconds(4));
  });

  test('never attacks, even when cornered', () => {
    expect(begun('P.G# ####').wait(seconds(10)).eventsOf('windUp')).toEqual([]);
  });
});

describe('a yellow enemy', () => {
  test('attacks a player who is close, but only sometimes', () => {
    const attacks = range(40).map(
      (seed) =>
        begun('#P.Y# #####', { seed: `${seed}` })
          .hold('right', seconds(0.6))
          .eventsOf('windUp').length > 0,
    );
    expectBetween(mean(attacks), 0.2, 0.8);
  });

  test('wanders both ways, and leaves a player alone who keeps away', () => {
    const game = begun(field('Y', 9));
    const { body } = game.enemy('Y');
    const speeds = track(game, [], seconds(30), () => Math.sign(body.velocity.x));
    expect(speeds).toEqual(expect.arrayContaining([-1, 0, 1]));
    expect(game.eventsOf('windUp')).toEqual([]);
  });
});

describe('sight', () => {
  const notices = (drawing: string) => begun(drawing).eventsOf('notice').length > 0;
  const tower = (blocks: number) => `.H. ### ${'... '.repeat(blocks - 2)} .P. ###`;

  test('reaches eight blocks across', () => {
    expect([7, 9].map((blocks) => notices(field('H', blocks)))).toEqual([true, false]);
  });

  test('reaches four and a half blocks up', () => {
    expect([4, 5].map((blocks) => notices(tower(blocks)))).toEqual([true, false]);
  });

  test('out of it, purple and green act exactly as yellow', () => {
    const [yellow, purple, green] = ['Y', 'H', 'G'].map((name) => {
      const game = begun(field(name, 30));
      return track(game, [], seconds(20), () => game.enemy(name).body.x);
    });
    expect(new Set(yellow).size).toBeGreaterThan(50);
    expect(purple).toEqual(yellow);
    expect(green).toEqual(yellow);
  });
});

describe('enemies stay spread', () => {
  test('one that was lured away goes home', () => {
    const game = begun(field('H', 7));
    const hunter = game.enemy('H');
    const fromHome = () => Math.abs(hunter.body.center.x - footOf(hunter.home).x) / BLOCK;
    hunter.body.x += 40 * BLOCK;
    game.tap('reset').wait(seconds(20));
    expect(fromHome()).toBeLessThan(7);
  });

  test.each(DISTINCT_MODES)('after two minutes of %s they are still near home', (mode) => {
    const game = new Play(createGame(CONTENT, sharedWorld(sampleSeed(0), mode), mode));
    game.state.loadedTiles = game.game.world.tiles.map(({ index }) => index);
    game.wait(seconds(120));
    const strays = game.state.enemies.map(
      ({ body, home }) => Math.abs(body.center.x - footOf(home).x) / BLOCK,
    );
    expect(strays).toHaveLength(game.game.world.enemies.length);
    expectBetween(mean(strays), 0.5, 4);
    expect(Math.max(...strays)).toBeLessThan(12);
    // None had to be fetched back from somewhere that it should not have gone.
    expect(game.eventsOf('vanish')).toEqual([]);
  });
});
