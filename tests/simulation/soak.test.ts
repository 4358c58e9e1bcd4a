import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { crumblingBlock } from '../../src/content/devices/crumblingBlock';
import { spikes } from '../../src/content/devices/spikes';
import { spring } from '../../src/content/devices/spring';
import { inputBetween, type Action } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { stream, type Random } from '../../src/engine/core/random';
import { TILE_ROWS } from '../../src/engine/core/units';
import { Blocks, Cell } from '../../src/engine/physics/blocks';
import { ledgesIn } from '../../src/engine/routes/spots';
import { tick } from '../../src/engine/simulation/tick';
import { scatterBlocks } from '../../src/generation/world/scatter/scatterLandscape';
import { gameFrom } from '../support/level';
import { isClear, mash } from '../support/mashing';

const ARENAS = 100;
const TICKS_EACH = 10_000;
const CAST = 'PHHHHGGYYSF';
const DEVICES = [Cell.Thin, crumblingBlock.letter, crumblingBlock.letter, spring.letter, spikes.letter];

/** A small room of unrepaired scatter at full density, with a crowd around the player. */
function arena(random: Random, withDevices: boolean): string {
  const blocks = new Blocks(16, TILE_ROWS, CONTENT.devices.all);
  scatterBlocks(blocks, blocks.area, 1, random);
  for (let count = withDevices ? 40 : 0; count > 0; count--) {
    blocks.set(random.int(0, blocks.columns - 1), random.int(2, TILE_ROWS - 1), random.pick(DEVICES));
  }
  const spots = ledgesIn(blocks, blocks.area).flat();
  const centre = random.pick(spots);
  const gap = ({ column, row }: typeof centre) =>
    Math.abs(column - centre.column) + Math.abs(row - centre.row);
  const cells = blocks.toRows().map((row) => [...row]);
  const nearest = spots.sort((a, b) => gap(a) - gap(b)).slice(0, CAST.length);
  nearest.forEach(({ column, row }, index) => (cells[row][column] = CAST[index]));
  return cells.map((row) => row.join('')).join(' ');
}

test('in a million ticks of random keys among crowds, no body ends a tick in a block or outside the world', () => {
  const happened = new Set<string>();
  for (const index of range(ARENAS)) {
    const random = stream('soak', index);
    const enemies = { health: 1000, elite: index % 5 === 0 };
    const { game, state } = gameFrom(arena(random, index % 2 === 1), { enemies, bonus: 4, seed: `${index}` });
    let before = new Set<Action>();
    for (const { keys, ticks } of mash(random, TICKS_EACH)) {
      const held = new Set(keys);
      for (let count = 0; count < ticks; count++, before = held) {
        for (const { kind } of tick(game, inputBetween(before, held))) happened.add(kind);
        const stuck = [state.player, ...state.enemies, ...state.items].find(
          ({ body }) => !isClear(body, game.blocks),
        );
        if (stuck)
          expect.fail(
            `Arena ${index}, tick ${state.tick}: ${stuck.name} is at ${stuck.body.x}, ${stuck.body.y}`,
          );
      }
    }
    expect(state.tick).toBe(TICKS_EACH);
  }
  expect([...happened]).toEqual(
    expect.arrayContaining(['wallJump', 'launch', 'crumble', 'lunge', 'hit', 'death', 'throw', 'vanish']),
  );
});
