import { describe, expect, test } from 'vitest';
import type { Action } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { launch } from '../../src/engine/physics/movement';
import { gameFrom, type Play } from '../support/level';
import { riseOf, track } from '../support/measure';

/** Runs that start on each pixel of one tick's travel, so that no test passes by a lucky alignment. */
function fromEveryPixel(drawing: string): Play[] {
  return range(6).map((pixels) => {
    const game = gameFrom(drawing);
    game.player.body.x += pixels;
    return game;
  });
}

describe('ledge grace', () => {
  const jumpsLateBy = (ticks: number) => {
    const game = gameFrom(`
      ............
      .P..........
      ###.........
      ............
      ............
      ############`);
    game.holdUntil('right', () => !game.player.grounded);
    game.hold('right', ticks - 1).tap(['right', 'jump']);
    return game.eventsOf('jump').length > 0;
  };

  test('a jump works for a tenth of a second after leaving a ledge', () => {
    expect([1, 3, seconds(0.1)].map(jumpsLateBy)).toEqual([true, true, true]);
  });

  test('a tick later it does not', () => {
    expect(jumpsLateBy(seconds(0.1) + 1)).toBe(false);
  });
});

describe('jump buffer', () => {
  const DROP = `
    ..P..
    .....
    .....
    .....
    .....
    #####`;
  const pressEarlyBy = (ticks: number, drawing = DROP) => {
    const rehearsal = gameFrom(drawing).wait(1);
    const fall = 1 + rehearsal.holdUntil([], () => rehearsal.player.grounded);
    return gameFrom(drawing)
      .wait(fall - ticks)
      .hold('jump', ticks + 1);
  };

  test('a jump pressed a tenth of a second before landing is made on landing', () => {
    expect(pressEarlyBy(seconds(0.1)).eventsOf('jump')).toHaveLength(1);
  });

  test('one pressed a tick earlier is forgotten', () => {
    const game = pressEarlyBy(seconds(0.1) + 1).hold('jump', seconds(1));
    expect(game.eventsOf('jump')).toHaveLength(0);
  });

  test('beside a wall it still waits for the ground, and is not taken for a wall jump', () => {
    const game = pressEarlyBy(4, DROP.replace('..P..', 'P....'));
    expect(game.eventsOf('wallJump')).toHaveLength(0);
    expect(game.eventsOf('jump')).toHaveLength(1);
  });
});

describe('slot nudge', () => {
  /** Flies level at the slot's mouth, with the player's top at this y. */
  const entersAt = (y: number) => {
    const game = gameFrom(`
      ...###
      ...###
      ......
      ...###
      .P.###
      ######`);
    const { body } = game.player;
    body.position.set(3 * BLOCK - body.width, y);
    launch(game.player, { x: 9 * BLOCK, y: 0 });
    return game.hold('right', 1).player.body.right > 3 * BLOCK;
  };
  const [headAtCeiling, feetAtFloor] = [2 * BLOCK, 3 * BLOCK - 36];

  test('feet that clip a slot by 10 px are lifted into it, and by 11 px are not', () => {
    expect([entersAt(feetAtFloor + 10), entersAt(feetAtFloor + 11)]).toEqual([true, false]);
  });

  test('a head that clips a slot by 10 px is lowered into it, and by 11 px is not', () => {
    expect([entersAt(headAtCeiling - 10), entersAt(headAtCeiling - 11)]).toEqual([true, false]);
  });

  test.each([1, 2, 3])('a jump along a wall finds a slot %i blocks up', (height) => {
    const wall = range(6).map((row) => (row === 6 - height ? '......' : '...###'));
    const game = gameFrom(`${wall.join(' ')} ..P### ######`).hold(['right', 'jump'], seconds(1));
    expect(game.place).toEqual({ column: 5, row: 6 - height });
  });
});

describe.each([
  { corner: 'left', x: (clip: number) => 3 * BLOCK - 36 + clip },
  { corner: 'right', x: (clip: number) => 4 * BLOCK - clip },
])('ceiling nudge at a $corner corner', ({ x }) => {
  const riseClipping = (clip: number) => {
    const game = gameFrom(`
      .......
      .......
      ...#...
      .......
      ...P...
      #######`);
    game.player.body.x = x(clip);
    return riseOf(game, 'jump');
  };

  test('a head that clips it by 12 px slides round', () => {
    expect(riseClipping(12)).toBeGreaterThan(3);
  });

  test('a head that clips it by 13 px is stopped', () => {
    expect(riseClipping(13)).toBeCloseTo(1.1);
  });
});

describe('holes', () => {
  const HOLE = `
    ............
    .P..........
    #####.######
    #####.######
    ############`;

  test('a one-block hole is run over without a dip', () => {
    for (const game of fromEveryPixel(HOLE)) {
      expect(new Set(track(game, 'right', seconds(1), () => game.player.body.bottom))).toEqual(
        new Set([2 * BLOCK]),
      );
      expect(game.place.column).toBeGreaterThan(5);
    }
  });

  test('a two-block hole is fallen into', () => {
    for (const game of fromEveryPixel(HOLE.replaceAll('#.#', '#..'))) {
      expect(game.hold('right', seconds(2)).place.row).toBe(3);
    }
  });

  test.each<Action>(['down', 'slow'])('running with %s held drops into a one-block hole', (key) => {
    for (const game of fromEveryPixel(HOLE)) {
      expect(game.hold(['right', key], seconds(3)).place).toEqual({ column: 5, row: 3 });
    }
  });

  test('S drops in from a standstill while the middle of the body is over the hole, and not beside it', () => {
    const rowAfterDucking = (middle: number) => {
      const game = gameFrom(HOLE);
      game.player.body.x = middle - 18;
      return game.hold('down', seconds(1)).place.row;
    };
    expect([5 * BLOCK + 1, 5 * BLOCK - 1].map(rowAfterDucking)).toEqual([3, 1]);
  });
});

describe('tunnels', () => {
  const TUNNEL = `
    .....####...
    .P..........
    ############`;

  test('a one-block tunnel is run through at full speed', () => {
    for (const game of fromEveryPixel(TUNNEL)) {
      game.hold('right', seconds(0.1));
      const speeds = track(game, 'right', seconds(0.9), () => game.player.body.velocity.x);
      expect(new Set(speeds)).toEqual(new Set([9 * BLOCK]));
      expect(game.place.column).toBeGreaterThan(8);
    }
  });

  test('a one-block step is a wall to someone who only runs', () => {
    const game = gameFrom(`
      ............
      .P...####...
      ############`);
    expect(game.hold('right', seconds(1)).place).toEqual({ column: 4, row: 1 });
  });
});
