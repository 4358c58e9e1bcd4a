import { describe, expect, test } from 'vitest';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { healthOf } from '../../src/engine/simulation/stats';
import { gameFrom, type Play } from '../support/level';
import { expectBetween, riseOf, track } from '../support/measure';

const isHurt = (game: Play) => () => game.eventsOf('hit', 'player').length;

describe('a strike', () => {
  const struck = (drawing: string) =>
    gameFrom(drawing)
      .tap('attack')
      .events.flatMap((event) => (event.kind === 'hit' ? event.name : []));

  test('hits only the nearest enemy on the side faced', () => {
    const game = gameFrom('.GPYH. ######');
    game.enemy('H').body.x -= BLOCK / 2;
    game.tap('attack');
    expect(['G', 'Y', 'H'].map((name) => game.enemy(name).hp)).toEqual([3, 2, 3]);
  });

  test('misses an enemy behind the player, or two blocks away', () => {
    expect(struck('.YP.G. ######')).toEqual([]);
  });

  test('reaches a block and a half', () => {
    const game = gameFrom('.PY... ######');
    game.enemy('Y').body.x += BLOCK / 2;
    expect(game.tap('attack').enemy('Y').hp).toBe(2);
  });

  test('does not pass through a wall', () => {
    const game = gameFrom('.P#Y. #####');
    game.player.body.x += 2;
    game.enemy('Y').body.x -= 2;
    expect(game.tap('attack').enemy('Y').hp).toBe(3);
  });

  test('comes once in 0.3 s, however fast the key is pressed', () => {
    const game = gameFrom('.P. ###');
    while (game.state.tick < seconds(1)) game.tap('attack');
    expect(game.eventsOf('swing').map(({ tick }) => tick)).toEqual([1, 19, 37, 55]);
  });

  test('that is pressed a moment too soon is not lost', () => {
    const game = gameFrom('.P. ###').tap('attack').wait(seconds(0.2)).tap('attack').wait(seconds(1));
    expect(game.eventsOf('swing')).toHaveLength(2);
  });

  test.each([
    { defence: 0, damage: 4 },
    { defence: 2, damage: 2 },
    { defence: 9, damage: 1 },
  ])('of strength 4 against defence $defence takes $damage health', ({ defence, damage }) => {
    const game = gameFrom('.PSY. #####', { bonus: 3, enemies: { health: 10, defence } }).tap('use');
    game.enemy('Y').body.x -= BLOCK;
    expect(game.tap('attack').enemy('Y').hp).toBe(10 - damage);
  });

  test('kills a weak enemy at the third blow, and the kill is counted', () => {
    const game = gameFrom('.PG# ####');
    game.holdUntil('attack', () => game.state.enemies.length === 0);
    expect(game.eventsOf('hit', 'green')).toHaveLength(3);
    expect(game.state.tally.kills).toBe(1);
  });

  test.each([
    ['knocks an enemy back and breaks its wind-up', { elite: false, flinches: true }],
    ['does not make an elite flinch', { elite: true, flinches: false }],
  ])('%s', (_, { elite, flinches }) => {
    const game = gameFrom('........ .PH..... ########', { enemies: { elite } }).tap('right');
    game.holdUntil([], () => game.eventsOf('windUp').length);
    const { body } = game.enemy('H');
    const start = body.x;
    game.tap('attack').wait(seconds(0.25));
    expect(body.x - start > BLOCK / 2).toBe(flinches);
    expect(game.wait(seconds(0.2)).eventsOf('lunge')).toHaveLength(flinches ? 0 : 1);
  });

  test('that knocks an enemy onto spikes kills it', () => {
    const game = gameFrom('....... .PYxx.. #######').tap('attack').wait(seconds(1));
    expect(game.state.enemies).toEqual([]);
  });
});

describe('a downward strike', () => {
  const WELL = '#.# #.# #P# #.# #.# #G# ###';

  test('hits the enemy below and bounces off it', () => {
    const game = gameFrom(WELL);
    game.holdUntil([], () => game.place.row === 4);
    expect(game.tap(['down', 'attack']).enemy('G').hp).toBe(2);
    expect(riseOf(game, [])).toBeGreaterThan(2);
  });

  test('does not bounce off thin air', () => {
    const game = gameFrom(WELL.replace('G', '.')).wait(10).tap(['down', 'attack']);
    expect(riseOf(game, [])).toBe(0);
  });

  test('is a plain strike on the ground', () => {
    const game = gameFrom('.PY. ####').tap(['down', 'attack']);
    expect(game.eventsOf('swing')).toMatchObject([{ downward: false }]);
  });
});

describe("an enemy's blow", () => {
  const DUEL = `
    ..............
    ..............
    ..............
    ..............
    .......P..H...
    ##############`;

  test('costs its strength in health, is counted, and knocks the player back', () => {
    const game = gameFrom(DUEL, { enemies: { strength: 3 } }).tap('right');
    game.holdUntil([], isHurt(game));
    const start = game.player.body.x;
    expect(healthOf(game.game)).toBe(7);
    expect(game.state.tally.damageTaken).toBe(3);
    expect(game.wait(seconds(0.3)).player.body.x).toBeLessThan(start - BLOCK);
  });

  test('leaves the player safe for a second, even in a crowd', () => {
    const game = gameFrom('........... HHHH.P.HHHH ###########').tap('right');
    game.holdUntil([], () => game.player.dead, seconds(60));
    const ticks = game.eventsOf('hit', 'player').map(({ tick }) => tick);
    const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
    expectBetween(Math.min(...gaps), seconds(1), seconds(1.3));
  });

  test('can be jumped over', () => {
    const game = gameFrom(DUEL).tap('right');
    game.holdUntil([], () => game.eventsOf('windUp').length);
    game.wait(seconds(0.25)).hold('jump', seconds(0.6));
    expect(game.eventsOf('lunge')).toHaveLength(1);
    expect(healthOf(game.game)).toBe(10);
  });
});

describe('shoving', () => {
  test.each(['Y', 'G', 'H'])('enemy %s cannot be run through, even with a speed item', (name) => {
    const game = gameFrom(`############ PF...${name}...... ############`, { bonus: 4 }).tap('use');
    const { body } = game.enemy(name);
    const leads = track(game, 'right', seconds(1.2), () => body.x - game.player.body.x);
    expectBetween(Math.min(...leads), 1, body.width);
  });

  test('a cornered enemy is not pushed into the wall, nor passed', () => {
    const game = gameFrom('P..G# #####').hold('right', seconds(3));
    expect(game.enemy('G').body.right).toBeLessThanOrEqual(4 * BLOCK);
    expect(game.player.body.x).toBeLessThan(game.enemy('G').body.x - BLOCK / 2);
  });

  test('enemies in one place edge apart', () => {
    const game = gameFrom('P#....GG.... ############').tap('right');
    const [one, other] = game.state.enemies.map(({ body }) => body);
    other.x = one.x;
    for (const enemy of game.state.enemies)
      Object.assign(enemy.memory, { isTired: true, fatigue: seconds(3) });
    game.wait(seconds(1));
    expect(Math.abs(one.x - other.x)).toBeGreaterThanOrEqual(one.width);
  });
});
