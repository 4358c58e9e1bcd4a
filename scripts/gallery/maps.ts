// Draws a whole world as an SVG map, in which one unit is one block.
import { LOOKS } from '../../src/content/content.look';
import { crumblingBlock } from '../../src/content/devices/crumblingBlock';
import { spikes } from '../../src/content/devices/spikes';
import { spring } from '../../src/content/devices/spring';
import { contains, type Area, type Place } from '../../src/engine/core/geometry';
import { Cell } from '../../src/engine/physics/blocks';
import { routeFrom, type Link, type Routes } from '../../src/engine/routes/routes';
import type { Tile, World } from '../../src/engine/world';
import { css } from '../../src/generation/art/colour';

/** With a landscape's `tour`, a world that has no quests yet is mapped along that. */
export type MappedWorld = { rows: string[]; tiles: Tile[]; tour?: number[] } & Partial<World>;

const PIXELS_PER_BLOCK = 6;

/** Blocks. */
const MARGIN = 2;
const CAPTION = 4;

const INK = '#14121f';
const PAPER = '#f4f1ea';
const ROUTE = '#ffd84a';

const BIOME_TINTS: Record<string, { sky: string; rock: string; cap: string }> = {
  city: { sky: '#35244d', rock: '#9a96cc', cap: '#ffe6c7' },
  nature: { sky: '#173d42', rock: '#a08563', cap: '#a8e07a' },
  mountains: { sky: '#1d2f57', rock: '#8499b5', cap: '#ffffff' },
  caverns: { sky: '#1c1524', rock: '#66566f', cap: '#c9a8d6' },
};
const DEVICE_COLOURS = { crumbling: '#f0a060', spring: '#ff6fc0', spikes: '#ff5348' };

const ZONE_COLOURS: Record<string, string> = { visit: '#ff9a2e', deliver: '#5df06a', exit: '#ff3b3b' };

export function mapSvg(world: MappedWorld, routes: Routes): string {
  const columns = (world.rows[0]?.length ?? 0) + 2 * MARGIN;
  const rows = world.rows.length + 2 * MARGIN + CAPTION;
  const leaps = routes.spots.flatMap((spot) => spot.out).filter((link) => link.leap);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * PIXELS_PER_BLOCK}" height="${rows * PIXELS_PER_BLOCK}"`,
    ` viewBox="${-MARGIN} ${-MARGIN - CAPTION} ${columns} ${rows}" font-family="monospace" font-weight="bold">`,
    rectangle({ column: -MARGIN, row: -MARGIN - CAPTION, columns, rows }, INK),
    text({ column: 0, row: -MARGIN }, world.seed ?? '', 3),
    ...world.tiles.map((tile) => tileSvg(tile, world.rows)),
    line(leaps, PAPER, 0.08, 0.25),
    line(quickestRoute(world, routes), ROUTE, 0.26, 0.95),
    ...thingsSvg(world),
    ...world.tiles.map((tile) =>
      text({ column: tile.column + 1, row: tile.row + 2 }, `${tile.index} ${tile.biome}`, 1.8),
    ),
    '</svg>',
  ].join('');
}

function tileSvg(tile: Tile, rows: readonly string[]): string {
  const { sky, rock, cap } = BIOME_TINTS[tile.biome] ?? BIOME_TINTS.city;
  const outline = (cell: Cell, shape: (place: Place) => string): string =>
    cellsOf(tile, rows, cell).map(shape).join('');
  const bar = (height: number, inset = 0) => {
    return ({ column, row }: Place): string =>
      `M${column + inset} ${row}h${1 - 2 * inset}v${height}h${2 * inset - 1}z`;
  };
  const isTop = ({ column, row }: Place): boolean => (rows[row - 1]?.[column] ?? Cell.Solid) !== Cell.Solid;
  return [
    rectangle(tile, sky),
    path(outline(Cell.Solid, bar(1)), rock),
    path(
      outline(Cell.Solid, (place) => (isTop(place) ? bar(0.3)(place) : '')),
      cap,
    ),
    path(outline(Cell.Thin, bar(0.35)), cap),
    path(outline(crumblingBlock.letter, bar(0.9, 0.08)), DEVICE_COLOURS.crumbling),
    path(
      outline(spring.letter, ({ column, row }) => `M${column} ${row}h1l-.3 .5 .3 .5h-1l.3 -.5z`),
      DEVICE_COLOURS.spring,
    ),
    path(
      outline(spikes.letter, ({ column, row }) => `M${column} ${row + 1}l.5 -.9 .5 .9z`),
      DEVICE_COLOURS.spikes,
    ),
  ].join('');
}

function cellsOf(area: Area, rows: readonly string[], cell: Cell): Place[] {
  return rows
    .flatMap((cells, row) => [...cells].flatMap((other, column) => (other === cell ? [{ column, row }] : [])))
    .filter((place) => contains(area, place));
}

function thingsSvg(world: MappedWorld): string[] {
  const marker = ({ column, row }: Place, colour: string, size: number, round: boolean): string =>
    `<rect x="${column + 0.5 - size / 2}" y="${row + 1 - size}" width="${size}" height="${size}"` +
    ` rx="${round ? size / 2 : 0}" fill="${colour}" stroke="${INK}" stroke-width=".2"/>`;
  return [
    ...zonesOf(world).map(({ kind, place }) => marker(place, ZONE_COLOURS[kind], 1.8, false)),
    ...(world.items ?? []).map(({ home }) => marker(home, PAPER, 1, false)),
    ...(world.enemies ?? []).map(({ home, kind, elite }) =>
      marker(home, css(LOOKS.enemies.get(kind).colour), elite ? 1.8 : 1.2, true),
    ),
    ...world.tiles.slice(0, 1).map(({ start }) => marker(start, '#4fb0ff', 1.6, true)),
  ];
}

function zonesOf({ quests = [], exit }: MappedWorld): { kind: string; place: Place }[] {
  const zones = quests.flatMap((quest): { kind: string; place: Place }[] => {
    if (quest.kind === 'visit') return quest.zones.map((place) => ({ kind: 'visit', place }));
    return quest.kind === 'deliver' ? [{ kind: 'deliver', place: quest.zone }] : [];
  });
  return exit ? [...zones, { kind: 'exit', place: exit }] : zones;
}

/** The places that a game has to pass, from left to right, with the exit last. */
function stopsOf(world: MappedWorld, routes: Routes): Place[] {
  const { tiles, tour, quests = [], enemies = [], items = [], exit } = world;
  const wanted = quests.flatMap((quest) =>
    quest.kind === 'defeat' ? quest.enemies : quest.kind === 'deliver' ? quest.items : [],
  );
  const targets = [
    ...[...enemies, ...items].filter(({ name }) => wanted.includes(name)).map(({ home }) => home),
    ...zonesOf({ ...world, exit: undefined }).map(({ place }) => place),
  ].sort((a, b) => a.column - b.column);
  if (targets.length > 0) return exit ? [...targets, exit] : targets;

  // Only a tile that is entered and left along its row has its start on the way.
  const toured = (tour ?? []).flatMap((index) => tiles[index] ?? []);
  const passed = toured.filter((tile, step) => tile.row === toured[step - 1]?.row);
  const farEnd = routes.spots.reduce((a, b) => (b.column > a.column ? b : a));
  return [...passed.map(({ start }) => start), exit ?? farEnd];
}

function quickestRoute(world: MappedWorld, routes: Routes): Link[] {
  let here = world.tiles[0] && routes.at(world.tiles[0].start);
  return stopsOf(world, routes).flatMap((stop) => {
    const leg = here ? routeFrom(here, routes.to([stop])) : [];
    here = leg.at(-1)?.to ?? here;
    return leg;
  });
}

function line(links: readonly Link[], colour: string, width: number, opacity: number): string {
  const curves = links.map(({ from, to, leap }) => {
    const lift = !leap || leap.style.kind === 'step' ? 0 : 1 + Math.abs(to.column - from.column) / 3;
    const bend = `${(from.column + to.column + 1) / 2} ${(Math.min(from.row, to.row) + 0.5 - lift).toFixed(1)}`;
    return `M${from.column + 0.5} ${from.row + 0.5}Q${bend} ${to.column + 0.5} ${to.row + 0.5}`;
  });
  return `<path d="${curves.join('')}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}" stroke-linecap="round"/>`;
}

function path(outline: string, colour: string): string {
  return `<path d="${outline}" fill="${colour}"/>`;
}

function rectangle({ column, row, columns, rows }: Area, colour: string): string {
  return path(`M${column} ${row}h${columns}v${rows}h${-columns}z`, colour);
}

function text({ column, row }: Place, words: string, size: number): string {
  const escaped = words.replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  return `<text x="${column}" y="${row}" font-size="${size}" fill="${PAPER}">${escaped}</text>`;
}
