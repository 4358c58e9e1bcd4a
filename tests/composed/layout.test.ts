import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { at } from '../../src/engine/core/lists';
import { TILE_ROWS } from '../../src/engine/core/units';
import { layOut } from '../../src/objects/words/labels';
import { seeds } from './samples';

const layouts = seeds('layout', 200).map((seed) => layOut(seed, CONTENT.biomes.all));

test('a world has 5 to 8 tiles of 48 to 80 columns, in all four biomes', () => {
  for (const { sites } of layouts) {
    expect(new Set(sites.map((site) => site.biome)).size).toBe(4);
    expect(sites.filter(({ columns }) => columns < 48 || columns > 80)).toEqual([]);
    expect(sites.filter((site, index) => site.index !== index)).toEqual([]);
  }
  expect(new Set(layouts.map(({ sites }) => sites.length))).toEqual(new Set([5, 6, 7, 8]));
});

test('links run both ways and close exactly one loop, which has a branch', () => {
  for (const { sites } of layouts) {
    const links = sites.flatMap((site) =>
      site.neighbours.map((other) => [site.index, at(sites, other)] as const),
    );
    expect(links.filter(([index, other]) => !other.neighbours.includes(index))).toEqual([]);
    expect(links.length / 2).toBe(sites.length);
    expect(sites.some((site) => site.neighbours.length === 3)).toBe(true);
  }
});

test('a cavern lies exactly under a surface tile, and shafts keep 20 columns from its ends', () => {
  for (const { sites } of layouts) {
    const caverns = sites.filter((site) => site.biome.kind === 'caverns');
    expect(caverns.filter((cavern) => cavern.shaft)).toEqual([at(caverns, 0), at(caverns, -1)]);
    for (const { column, columns, row, shaft } of caverns) {
      expect(row).toBe(TILE_ROWS);
      expect(sites.find((site) => site.column === column)).toMatchObject({ row: 0, columns });
      if (shaft) expect(Math.min(shaft.x, columns - shaft.x - BORE[shaft.kind])).toBeGreaterThanOrEqual(20);
    }
  }
});

test('the tour walks from the first tile to the last on the surface, mostly by the caverns', () => {
  for (const { sites, tour } of layouts) {
    expect([at(tour, 0), at(tour, -1)]).toEqual([0, sites.findLastIndex((site) => site.row === 0)]);
    tour.slice(1).forEach((index, step) => expect(at(sites, at(tour, step)).neighbours).toContain(index));
  }
  const underground = layouts.filter(({ sites, tour }) => tour.some((index) => at(sites, index).row > 0));
  expect(underground.length / layouts.length).toBeGreaterThan(0.7);
});

test.each([1, 4, 9, 17, 80])('a world can be asked for %i tiles', (count) => {
  expect(layOut('sized', CONTENT.biomes.all, count).sites).toHaveLength(count);
});
