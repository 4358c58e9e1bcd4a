import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { brambles } from '../../src/content/devices/brambles';
import { spikes } from '../../src/content/devices/spikes';
import { spring } from '../../src/content/devices/spring';
import { blocksBetween, contains } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { Cell } from '../../src/engine/physics/blocks';
import { crossingOf } from '../../src/engine/routes/crossingTrials';
import { routeFrom } from '../../src/engine/routes/routes';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { ADVENTURE_WORLDS, blocksFrom } from '../support/content';
import { sampleWorldsIn } from '../support/worlds';
import { RHYTHMS, runsTo } from './runner';

const WORLDS = Object.fromEntries(CONTENT.biomes.kinds.map((biome) => [biome, sampleWorldsIn(biome, 4)]));
const ALL = Object.values(WORLDS).flat();

/** Rows */
const SCREEN = 13.5;

function wayOf({ world, routes }) {
  return routeFrom(routes.at(world.tiles[0].start), routes.to([world.exit]));
}

describe('the shapes', () => {
  const riseOf = ({ world }) => world.tiles[0].start.row - world.exit.row;
  const turnsOf = (way) => {
    const sides = way.filter(({ leap }) => !leap).map(({ from, to }) => Math.sign(to.column - from.column));
    return sides
      .filter((side, index) => sides.slice(index, index + 8).every((it) => it === side))
      .filter((side, index, runs) => index > 0 && side !== runs[index - 1]).length;
  };

  test('the City runs left to right, over deep alleys', () => {
    for (const sample of WORLDS.city) {
      const { blocks } = sample;
      const depths = wayOf(sample).map(
        ({ from }) => blocks.restingPlace({ ...from, column: from.column + 2 }).row - from.row,
      );
      expect(Math.abs(riseOf(sample))).toBeLessThan(SCREEN);
      expect(depths.filter((depth) => depth >= 6).length).toBeGreaterThan(15);
    }
  });

  test("Nature's way goes up to the canopy and down again, twice at least", () => {
    for (const sample of WORLDS.nature) {
      const storeys = wayOf(sample)
        .map(({ to }) => sample.world.tiles[0].start.row - to.row)
        .flatMap((height) => (height >= 9 ? 'canopy' : height <= 3 ? 'floor' : []));
      expect(
        storeys.filter((storey, index) => index > 0 && storey !== storeys[index - 1]).length,
      ).toBeGreaterThanOrEqual(4);
    }
  });

  test('the Mountains climb three screens and more, and the Caverns wind down as far', () => {
    for (const sample of WORLDS.mountains) expect(riseOf(sample)).toBeGreaterThan(3 * SCREEN);
    for (const sample of WORLDS.caverns) {
      expect(riseOf(sample)).toBeLessThan(-3 * SCREEN);
      expect(turnsOf(wayOf(sample))).toBeGreaterThanOrEqual(3);
    }
  });

  test("the Foundry's way comes round to a hatch that drops onto its start", () => {
    for (const sample of WORLDS.foundry) {
      const { start } = sample.world.tiles[0];
      const overhead = wayOf(sample).filter(
        ({ to }) => to.column === start.column && to.row < start.row - SCREEN,
      );
      expect(overhead).toHaveLength(1);
      expect(sample.blocks.restingPlace({ column: start.column, row: overhead[0].to.row + 2 })).toEqual(
        start,
      );
    }
  });

  test('the Sky has no floor', () => {
    for (const { blocks } of WORLDS.sky) expect(blocks.toRows().at(-1)).toMatch(/^_+$/);
  });
});

test('a run has three biomes and three goals, both kinds of finale, and never begins in the Sky', () => {
  const runs = range(200).map((index) =>
    range(ADVENTURE_WORLDS).map((stage) => itineraryOf(CONTENT, `run${index}`, stage)),
  );
  const kinds = (run, part) => new Set(run.map((world) => world[part].kind)).size;

  for (const run of runs)
    expect(['biome', 'goal', 'finale'].map((part) => kinds(run, part))).toEqual([3, 3, 2]);
  expect(new Set(runs.map(([first]) => first.biome.kind))).toEqual(
    new Set(CONTENT.biomes.kinds.filter((kind) => kind !== 'sky')),
  );
  expect(kinds(runs.flat(), 'biome')).toBe(6);
});

test('from world 2 on the exit cannot be reached without the dash, nor without lanterns', () => {
  const needs = ({ world, routes }, isIt) =>
    !routes
      .within(world.tiles[0].start, ({ leap }) => !crossingOf(leap)?.waypoints.some(isIt))
      .has(routes.at(world.exit));

  for (const sample of ALL)
    expect([needs(sample, ({ by }) => by === 'dash'), needs(sample, ({ on }) => on === 'lantern')]).toEqual([
      sample.world.stage > 0,
      sample.world.stage > 0,
    ]);
});

test('springs and hazards stand on solid floors, and no hazard lies near the start', () => {
  for (const { world, blocks } of ALL) {
    const { start } = world.tiles[0];
    const places = [spring, spikes, brambles].flatMap(({ letter }) => blocks.find(letter, blocks.area));

    expect(places.filter(({ column, row }) => blocks.get(column, row + 1) !== Cell.Solid)).toEqual([]);
    expect(places.filter((place) => blocksBetween(place, start) < 6)).toEqual([]);
  }
});

test('on no way is a stretch of 32 columns flat and empty, before its finale', () => {
  for (const sample of ALL) {
    const { finale, machines, gates, biome } = sample.world;
    const isEmpty = ({ column, row }) =>
      ![...machines, ...gates].some(
        (it) => contains(it, { column, row: it.row }) && Math.abs(it.row + it.rows - row) < 6,
      );
    const steps = wayOf(sample)
      .filter(({ to }) => !contains(finale.area, to))
      .map(({ to, leap }) => (!leap && isEmpty(to) ? '.' : ' '));
    expect(
      Math.max(
        ...steps
          .join('')
          .split(' ')
          .map(({ length }) => length),
      ),
      biome,
    ).toBeLessThan(32);
  }
});

test('holding right and jumping crosses no world, at any rhythm', () => {
  for (const { world, blocks } of ALL)
    expect(
      RHYTHMS.filter((rhythm) => runsTo(blocks, world.tiles[0].start, world.finale.start, rhythm)),
    ).toEqual([]);
});

test('it does cross dull terrain', () => {
  const dull = blocksFrom([...Array(3).fill('.'.repeat(40)), '#####'.padStart(40, '.'), '#'.repeat(40)]);

  expect(
    RHYTHMS.filter((rhythm) => runsTo(dull, { column: 0, row: 3 }, { column: 38, row: 2 }, rhythm)),
  ).toEqual(RHYTHMS);
});
