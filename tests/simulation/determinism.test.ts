import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { guide } from '../../src/engine/simulation/quests';
import { hashOf } from '../../src/engine/simulation/stateHash';
import type { RoutedWorld } from '../../src/engine/world';
import { generateWorld } from '../../src/generation/world/generate';
import { DISTINCT_MODES } from '../support/content';
import { gameFrom, Play } from '../support/level';
import { mash } from '../support/mashing';

describe.each(DISTINCT_MODES)('%s', (mode) => {
  const [routed, again] = range(2).map(() => generateWorld(CONTENT, 'Café Noir', mode));
  const unplayed = JSON.stringify(again);

  const hashAfter = (world: RoutedWorld, input: string, watch?: (game: Play) => void) => {
    const game = new Play(createGame(CONTENT, world, mode));
    for (const { keys, ticks } of mash(stream(input), seconds(30))) {
      game.hold(keys, ticks);
      watch?.(game);
    }
    return hashOf(game.state);
  };

  test('the same seed and input give the same hash, and other input another', () => {
    expect(hashAfter(again, 'one')).toBe(hashAfter(routed, 'one'));
    expect(hashAfter(routed, 'other')).not.toBe(hashAfter(routed, 'one'));
  });

  test('a seed in another case, spacing and Unicode form gives the same world and game', () => {
    const other = generateWorld(CONTENT, ' CAFE\u0301NOIR', mode);
    expect({ ...other.world, seed: '' }).toEqual({ ...routed.world, seed: '' });
    expect(hashAfter(other, 'one')).toBe(hashAfter(routed, 'one'));
  });

  test('another seed gives another world', () => {
    expect(generateWorld(CONTENT, 'Cafe Noir', mode).world.rows).not.toEqual(routed.world.rows);
  });

  test('a world is plain data, which playing leaves alone', () => {
    const copy = JSON.parse(JSON.stringify(routed));
    expect(hashAfter(routed, 'one')).toBe(hashAfter(copy, 'one'));
    expect(JSON.stringify(routed)).toBe(unplayed);
  });

  test('asking the guide changes nothing', () => {
    expect(hashAfter(routed, 'one', ({ game }) => guide(game))).toBe(hashAfter(routed, 'one'));
  });
});

test('the hash notices a hair of movement, a point of health and one random draw', () => {
  const game = gameFrom('PSY ###');
  const changes = [
    () => (game.player.body.x += 1e-9),
    () => (game.item('S').body.velocity.y += 1e-9),
    () => game.enemy('Y').hp--,
    () => game.state.random.next(),
  ];
  for (const change of changes) {
    const before = hashOf(game.state);
    change();
    expect(hashOf(game.state)).not.toBe(before);
  }
});
