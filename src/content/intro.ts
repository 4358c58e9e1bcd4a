import type { Place } from '../engine/core/geometry';
import { at, range } from '../engine/core/lists';
import { TILE_ROWS } from '../engine/core/units';
import { Blocks } from '../engine/physics/blocks';
import type { Crossing, Waypoint } from '../engine/routes/leap';
import {
  type EnemyPlan,
  type HighLine,
  type Lesson,
  type RoutedWorld,
  type Tile,
  unfurnished,
} from '../engine/world';
import { nature } from './biomes/nature/nature';
import { CONTENT } from './content';
import { INTRO_LEAPS } from './introLeaps';
import { purse } from './pickups/purse';
import { beacons } from './quests/beacons';

const INTRO_SEED = 'first steps';

/** Rows of empty sky above each drawing, and of ground below it. */
const SKY_ROWS = 4;
const GROUND_ROWS = 3;

/**
 * Capitals mark where things stand, digits the lanterns of two lines, and lower-case letters where the lessons are written.
 * The cliff, the gap and the shaft cannot be walked past, and a miss at any of them costs nothing.
 */
const TILES: readonly { start: Place; drawing: string[] }[] = [
  {
    start: { column: 5, row: 14 },
    drawing: [
      '..........................................',
      '..........................................',
      '..........................................',
      '..........................................',
      '..............................1....L......',
      '..........................1.......########',
      '..................................########',
      '...........b..........1...........########',
      '......a...........................########',
      '#...........###........c..........########',
      '##..........###...F...............########',
    ],
  },
  {
    start: { column: 1, row: 8 },
    drawing: [
      '......................................................',
      '......................................................',
      '........d.............................................',
      '......................................................',
      '...N........M.................................f.......',
      '####........#####................2....................',
      '####........#####.....e.....2.........2....2....2.....',
      '####........#######...................................',
      '#####.......#######...................................',
      '#####.......#########.................................',
      '######......#########..G..C..W...........H..........X.',
    ],
  },
  {
    start: { column: 1, row: 14 },
    drawing: [
      '....................h...........i.....',
      '......................................',
      '......................................',
      '......##............B.................',
      '......##...##############.............',
      '......##...##############.......E....#',
      '......##...###########################',
      '..g...##...###########################',
      '...........###########################',
      '...........###########################',
      '...........###########################',
    ],
  },
];

const LESSONS = {
  a: '{left} {right} to run',
  b: '{jump} to jump',
  c: 'Jump, and hold {attack}:\neach lantern lifts you',
  d: 'Jump, then {dash} to dash',
  e: '{attack} strikes',
  f: 'Long chains multiply embers.\nA wound loses the extra',
  g: '{jump} on each\nwall in turn',
  h: 'Light the beacon',
  i: 'Your adventure begins',
};

const ENEMIES = { W: { kind: 'walks+lunges', name: 'Hetaw' }, H: { kind: 'hops+lunges', name: 'Xykotl' } };

const offsets = range(TILES.length).map((index) =>
  TILES.slice(0, index).reduce((columns, { drawing }) => columns + at(drawing, 0).length, 0),
);

const drawn = range(TILE_ROWS - SKY_ROWS - GROUND_ROWS).map((row) =>
  TILES.map(({ drawing }) => drawing[row]).join(''),
);

/** From left to right. */
function placesOf(mark: string): Place[] {
  return range(at(drawn, 0).length).flatMap((column) =>
    drawn.flatMap((text, row) => (text[column] === mark ? { column, row: SKY_ROWS + row } : [])),
  );
}

function placeOf(mark: string): Place {
  return at(placesOf(mark), 0);
}

function lineOf(from: string, lantern: string, exit: string): HighLine {
  const lanterns = placesOf(lantern).map((place) => ({ ...place, needsDash: false }));
  return {
    from: placeOf(from),
    lanterns: [...lanterns.slice(0, -1), { ...at(lanterns, -1), exit: placeOf(exit) }],
  };
}

function crossingOf(from: string, by: Waypoint['by'], to: string, lanterns: Place[] = []): Crossing {
  const aloft = lanterns.map((place): Waypoint => ({ ...place, on: 'lantern', by }));
  return { from: placeOf(from), waypoints: [...aloft, { ...placeOf(to), on: 'floor', by }] };
}

/** The one level that is drawn, not generated: its lessons have to come in order. */
export function introWorld(): RoutedWorld {
  const width = at(drawn, 0).length;
  const band = (count: number, cell: string): string[] => range(count).map(() => cell.repeat(width));
  const blocks = Blocks.fromRows([...band(SKY_ROWS, '.'), ...drawn, ...band(GROUND_ROWS, '#')], []);
  const tiles = TILES.map(({ start }, index): Tile => {
    const column = at(offsets, index);
    return {
      index,
      biome: nature.kind,
      neighbours: [index - 1, index + 1].filter((other) => other in TILES),
      column,
      row: 0,
      columns: (offsets[index + 1] ?? width) - column,
      rows: TILE_ROWS,
      start: { ...start, column: column + start.column },
    };
  });

  const enemies = Object.entries(ENEMIES).map(([mark, { kind, name }]): EnemyPlan => {
    const { health = 1 } = CONTENT.enemies.get(kind);
    return { name, kind, home: placeOf(mark), elite: false, health, strength: 1, defence: 0 };
  });
  const crossings = [
    crossingOf('F', 'jump', 'L', placesOf('1')),
    crossingOf('N', 'dash', 'M'),
    crossingOf('M', 'dash', 'N'),
  ];
  return {
    world: {
      ...unfurnished(),
      seed: INTRO_SEED,
      stage: 0,
      playerName: 'Patilel',
      biome: nature.kind,
      rows: blocks.toRows(),
      tiles,
      crossings,
      highLines: [lineOf('F', '1', 'L'), lineOf('G', '2', 'X')],
      lessons: Object.entries(LESSONS).map(([mark, text]): Lesson => ({ place: placeOf(mark), text })),
      crates: [{ kind: purse.kind, count: 5, place: placeOf('C') }],
      enemies,
      items: [],
      quests: [{ kind: beacons.kind, zones: [placeOf('B')] }],
      exit: placeOf('E'),
    },
    leaps: INTRO_LEAPS,
  };
}
