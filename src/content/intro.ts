import type { Place } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { stream } from '../engine/core/random';
import { TILE_ROWS } from '../engine/core/units';
import { Blocks } from '../engine/physics/blocks';
import { findRoutes } from '../engine/routes/routeSearch';
import {
  unfurnished,
  type EnemyPlan,
  type ItemPlan,
  type Lesson,
  type RoutedWorld,
  type Tile,
} from '../engine/world';
import { enemyStats } from '../generation/world/enemyPlacement';
import { Namer } from '../generation/world/names';
import type { Kinds } from './content';

const INTRO_SEED = 'first steps';

/** Rows of empty sky above each drawing, and of ground below it. */
const SKY_ROWS = 7;
const GROUND_ROWS = 3;

/** Capitals mark where things stand, and lower-case letters where the lessons are written. */
const TILES: readonly { biome: string; start: Place; drawing: string[] }[] = [
  {
    biome: 'city',
    start: { column: 5, row: 14 },
    drawing: [
      '..................................d.............',
      '.........................c......................',
      '................................................',
      '...............b..............####....V.........',
      '......a..............................####.......',
      '.......................#####....................',
      '#.....................######..................##',
      '##............####..########.................###',
    ],
  },
  {
    biome: 'nature',
    start: { column: 1, row: 12 },
    drawing: [
      '................................................................',
      '................................................................',
      '..........e...............f.............g.............h.........',
      '................................................................',
      '................................................................',
      '...................##............................##.............',
      '###................###............###............##...........##',
      '####.......Y......####....S......####.....P.....####....G....###',
    ],
  },
  {
    biome: 'mountains',
    start: { column: 1, row: 12 },
    drawing: [
      '.................................j..............',
      '................................................',
      '..........i................................k....',
      '......................####......................',
      '.................................Z..............',
      '................####..........######............',
      '###..........................########......E...#',
      '####......D................###########...#######',
    ],
  },
];

const offsets = range(TILES.length).map((index) =>
  TILES.slice(0, index).reduce((columns, { drawing }) => columns + (drawing[0]?.length ?? 0), 0),
);

const drawn = range(TILE_ROWS - SKY_ROWS - GROUND_ROWS).map((row) =>
  TILES.map(({ drawing }) => drawing[row]).join(''),
);

function placeOf(mark: string): Place {
  const row = drawn.findIndex((text) => text.includes(mark));
  return { column: drawn[row]?.indexOf(mark) ?? 0, row: SKY_ROWS + row };
}

const LESSONS: Lesson[] = Object.entries({
  a: '{left} {right} to run',
  b: '{jump} to jump',
  c: 'Hold {jump} to\njump higher',
  d: 'Quest: visit the\norange square',
  e: 'Yellow ones wander.\n{attack} attacks',
  f: 'Items help while held.\n{use} picks up, puts down',
  g: 'Purple ones hunt you.\nQuest: defeat this one',
  h: 'Green ones flee,\nbut they tire',
  i: 'Quest: deliver this.\nOne item at a time',
  j: '{use} on the green square',
  k: 'The red door starts\nyour first world',
}).map(([mark, text]) => ({ place: placeOf(mark), text }));

/** The one level that is drawn, not generated: its lessons have to come in order. */
export function introWorld(): RoutedWorld {
  const width = drawn[0]?.length ?? 0;
  const band = (count: number, cell: string): string[] => range(count).map(() => cell.repeat(width));
  const blocks = Blocks.fromRows([...band(SKY_ROWS, '.'), ...drawn, ...band(GROUND_ROWS, '#')], []);
  const tiles = TILES.map(({ biome, start }, index): Tile => {
    const column = offsets[index] ?? 0;
    const columns = (offsets[index + 1] ?? width) - column;
    const neighbours = [index - 1, index + 1].filter((other) => other in TILES);
    return {
      index,
      biome,
      neighbours,
      column,
      row: 0,
      columns,
      rows: TILE_ROWS,
      start: { ...start, column: column + start.column },
    };
  });

  const namer = new Namer(stream(INTRO_SEED, 'names'));
  const enemy = (kind: Kinds['enemy'], mark: string): EnemyPlan => ({
    name: namer.next(),
    kind,
    home: placeOf(mark),
    ...enemyStats(0, false),
  });
  const item = (kind: Kinds['item'], mark: string): ItemPlan => ({
    name: namer.next(),
    kind,
    bonus: 1,
    home: placeOf(mark),
  });
  const [hunter, parcel] = [enemy('purple', 'P'), item('defence', 'D')];
  return {
    world: {
      ...unfurnished(),
      lessons: LESSONS,
      seed: INTRO_SEED,
      stage: 0,
      playerName: namer.next(),
      rows: blocks.toRows(),
      tiles,
      enemies: [enemy('yellow', 'Y'), hunter, enemy('green', 'G')],
      items: [item('strength', 'S'), parcel],
      quests: [
        { kind: 'visit', zones: [placeOf('V')] },
        { kind: 'defeat', enemies: [hunter.name] },
        { kind: 'deliver', items: [parcel.name], zone: placeOf('Z') },
      ],
      exit: placeOf('E'),
    },
    leaps: findRoutes(blocks).leaps,
  };
}
