import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { spring } from '../../src/content/devices/spring';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { TILE_ROWS } from '../../src/engine/core/units';
import { Blocks, Cell } from '../../src/engine/physics/blocks';
import { routeFrom } from '../../src/engine/routes/routes';
import { findRoutes, RouteSearch } from '../../src/engine/routes/routeSearch';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { scatterBlocks } from '../../src/generation/world/scatter/scatterLandscape';
import { blocksFrom } from '../support/content';
import { placeOf, rowsOf, worldFrom } from '../support/level';
import { lostTargets, withRoutes } from '../support/worlds';

/** What the checks make of a level whose target is V. */
function verdictOn(drawing: string) {
  const { world, blocks, routes } = withRoutes(worldFrom(drawing));
  return {
    targetLost: lostTargets(world, routes).length > 0,
    hasTraps: findTraps(blocks, routes, placeOf(drawing, 'P')).length > 0,
  };
}

const SOUND = { targetLost: false, hasTraps: false };

describe('the checks can fail', () => {
  /** Fills or clears the cells with a mark. */
  const spoiled = (drawing: string, mark: string, cell: Cell) => drawing.replaceAll(mark, cell);

  const LEVEL = `
    ...cccccccc........
    ...cccccccc........
    ...cccccccc........
    ...cccccccc....wwww
    ...cccccccc....w...
    .P.............w.V.
    #####xxxx##########
    ###################`;

  test('the unspoiled level passes', () => {
    expect(verdictOn(LEVEL)).toEqual(SOUND);
  });

  test('a target that is walled off is caught', () => {
    expect(verdictOn(spoiled(LEVEL, 'w', Cell.Solid)).targetLost).toBe(true);
  });

  test('a gap that is widened is caught', () => {
    expect(verdictOn(LEVEL.replace('#####xxxx#####', '#####xxxxxxxxx'))).toEqual({
      targetLost: true,
      hasTraps: true,
    });
  });

  test('a ceiling that is lowered over a jump is caught', () => {
    expect(verdictOn(spoiled(LEVEL, 'c', Cell.Solid))).toEqual({ targetLost: true, hasTraps: true });
  });

  const PIT = `
    ............
    ............
    VP..........
    ###.......##
    ###.......##
    ###.......##
    ###fffffff##
    ############`;

  test('a pit that is too deep to jump out of is a trap', () => {
    expect(verdictOn(spoiled(PIT, 'f', Cell.Solid))).toEqual(SOUND);
    expect(verdictOn(PIT)).toEqual({ targetLost: false, hasTraps: true });
  });

  test('a target that can be reached but not left again is caught', () => {
    expect(verdictOn(PIT.replace('V', '.').replace('fffffff', '...V...')).targetLost).toBe(true);
  });

  test('a pocket that is sealed off is no trap', () => {
    expect(verdictOn('.P.V. ##### #...# #####')).toEqual(SOUND);
  });
});

describe('routes', () => {
  /** The kinds of leap on the quickest route from P to V. */
  const leapsOn = (drawing: string) => {
    const routes = findRoutes(blocksFrom(rowsOf(drawing)));
    const route = routeFrom(routes.at(placeOf(drawing, 'P'))!, routes.to([placeOf(drawing, 'V')]));
    return route.flatMap(({ leap }) => leap?.style.kind ?? []);
  };

  test('a shaft is climbed by wall jumps', () => {
    const shaft = `
      .......
      .......
      ......V
      ##...##
      ##...##
      ##...##
      ##...##
      ##...##
      ##...##
      ##.P.##
      #######`;
    expect(leapsOn(shaft)).toEqual(['climb']);
  });

  test('a cliff needs its spring', () => {
    const cliff = `
      ...........
      ...........
      ..........V
      .........##
      .........##
      .........##
      .........##
      .........##
      .P.....^.##
      ###########`;
    expect(leapsOn(cliff)).toEqual(['bounce']);
    expect(verdictOn(cliff.replace('^', '.')).targetLost).toBe(true);
  });

  test('thin platforms lead both up and down', () => {
    expect(verdictOn('... .V. --- ... ... --- ... .P. ###')).toEqual(SOUND);
  });
});

test.each(range(4))('a search repeated after blocks change equals a fresh one (terrain %i)', (terrain) => {
  const random = stream('forget', terrain);
  const blocks = new Blocks(30, TILE_ROWS, CONTENT.devices.all);
  scatterBlocks(blocks, blocks.area, 0.4 + terrain * 0.2, random);
  const search = new RouteSearch(blocks);
  const before = search.routesIn(blocks.area).leaps;

  for (const round of range(15)) {
    const place = { column: random.int(0, 29), row: random.int(0, TILE_ROWS - 1) };
    const isSolid = blocks.isSolid(place.column, place.row);
    blocks.set(
      place.column,
      place.row,
      isSolid ? Cell.Air : random.pick([Cell.Solid, Cell.Solid, spring.letter]),
    );
    search.forget(place);
    expect(search.routesIn(blocks.area).leaps, `round ${round}`).toEqual(findRoutes(blocks).leaps);
  }
  expect(search.routesIn(blocks.area).leaps).not.toEqual(before);
});
