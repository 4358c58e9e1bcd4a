import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { crumblingBlock } from '../../src/content/devices/crumblingBlock';
import { spikes } from '../../src/content/devices/spikes';
import { spring } from '../../src/content/devices/spring';
import type { Place } from '../../src/engine/core/geometry';
import { at } from '../../src/engine/core/lists';
import { BLOCK, TILE_ROWS, VIEW } from '../../src/engine/core/units';
import { Cell, type Blocks } from '../../src/engine/physics/blocks';
import { isSpot, ledgesIn } from '../../src/engine/routes/spots';
import { blocksFrom } from '../support/content';
import { longestEmptyFlat } from './flatness';
import { RHYTHMS, runsTo } from './runner';
import { drafts } from './samples';

const worlds = drafts('design', 100);
const compositions = worlds.flatMap(({ builder }) => builder.compositions);

/** Where, in any of the worlds, one of these cells breaks a rule. */
function faults(cells: readonly Cell[], isFault: (blocks: Blocks, place: Place) => boolean): string[] {
  const found: string[] = [];
  for (const { seed, builder } of worlds) {
    const { blocks } = builder;
    for (let row = 0; row < blocks.rows; row++) {
      for (let column = 0; column < blocks.columns; column++) {
        if (cells.includes(blocks.get(column, row)) && isFault(blocks, { column, row })) {
          found.push(`${seed} at ${column}, ${row}`);
        }
      }
    }
  }
  return found;
}

test('there are at least 28 kinds of segment, and every one gets used', () => {
  const kinds = CONTENT.biomes.all.flatMap(({ terrain: { easy, hard } }) => [
    ...Object.keys(easy),
    ...Object.keys(hard),
  ]);
  const used = new Set(compositions.flatMap(({ segments }) => segments.map((segment) => segment.name)));
  expect(kinds.length).toBeGreaterThanOrEqual(28);
  expect([...used].sort()).toEqual(kinds.sort());
});

test('no segment comes twice in a tile, and hard and easy take turns', () => {
  for (const { segments } of compositions) {
    expect(new Set(segments.map((segment) => segment.name)).size).toBe(segments.length);
    expect(segments.filter((segment, index) => segment.effort === segments[index - 1]?.effort)).toEqual([]);
  }
});

test('a world opens with an easy segment', () => {
  for (const { builder } of worlds) expect(at(at(builder.compositions, 0).segments, 0).effort).toBe('easy');
});

test('no block or platform stands alone', () => {
  const isAlone = (blocks: Blocks, { column, row }: Place): boolean =>
    [-1, 1].every((step) => !blocks.isFloor(column + step, row) && !blocks.isSolid(column, row + step));
  expect(faults([Cell.Solid, Cell.Thin, crumblingBlock.letter], isAlone)).toEqual([]);
});

test('springs and spikes stand on solid floors, and a spring has a spot beside it', () => {
  const floats = (blocks: Blocks, { column, row }: Place): boolean =>
    blocks.get(column, row + 1) !== Cell.Solid;
  const isHemmedIn = (blocks: Blocks, { column, row }: Place): boolean =>
    !isSpot(blocks, column - 1, row) && !isSpot(blocks, column + 1, row);
  expect(faults([spring.letter, spikes.letter], floats)).toEqual([]);
  expect(faults([spring.letter], isHemmedIn)).toEqual([]);
});

test('no spring on the surface throws the player off the screen', () => {
  expect(faults([spring.letter], (_, { row }) => row < 8)).toEqual([]);
});

test('nothing is stood on behind the HUD', () => {
  for (const { builder } of worlds) {
    const rows = ledgesIn(builder.blocks, builder.blocks.area).map((ledge) => at(ledge, 0).row % TILE_ROWS);
    expect(rows.filter((row) => row < 3 || row > 15)).toEqual([]);
  }
});

test('no spikes lie within four columns of a start', () => {
  for (const { sites, builder } of worlds) {
    for (const site of sites) {
      const column = Math.max(0, at(builder.compositions, site.index).start.column - 4);
      expect(builder.blocks.toRows({ ...site, column, columns: 9 }).join('')).not.toContain(spikes.letter);
    }
  }
});

test("no stretch of a screen's width is flat and empty", () => {
  for (const { builder } of worlds) {
    for (const row of [0, TILE_ROWS]) {
      const area = { ...builder.blocks.area, row, rows: TILE_ROWS };
      expect(longestEmptyFlat(builder.blocks, area)).toBeLessThan(VIEW.width / BLOCK);
    }
  }
});

test('holding right and jumping crosses fewer than 1 in 10 surfaces, at any one rhythm', () => {
  for (const rhythm of RHYTHMS) {
    const crossed = worlds.filter(({ builder: { blocks, compositions } }) =>
      runsTo(blocks, at(compositions, 0).start, blocks.columns - 2, rhythm),
    );
    expect(crossed.length / worlds.length).toBeLessThan(0.1);
  }
});

test('dull terrain fails both measures', () => {
  const dull = blocksFrom([
    '........................................',
    '........................................',
    '........................................',
    '...................................#####',
    '########################################',
  ]);
  expect(longestEmptyFlat(dull, dull.area)).toBe(35);
  expect(RHYTHMS.filter((rhythm) => runsTo(dull, { column: 0, row: 3 }, 38, rhythm))).toEqual(RHYTHMS);
});
