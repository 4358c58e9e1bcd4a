// Draws a whole world as an SVG map, in which one unit is one block.
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import type { Area, Place } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import type { Game } from '../../src/engine/definitions';
import { Blocks, Cell } from '../../src/engine/physics/blocks';
import { routeFrom, type Link, type Routes } from '../../src/engine/routes/routes';
import { zonesOf, type HighLine, type Tile, type World } from '../../src/engine/world';
import { css } from '../../src/generation/art/colour';

const PIXELS_PER_BLOCK = 6;

/** Blocks. */
const MARGIN = 2;
const CAPTION = 4;

const INK = '#14121f';
const PAPER = '#f4f1ea';
const LINES = { route: '#ffd84a', highLine: '#ff9440' };
const BIOME_TINTS = {
  city: { sky: '#35244d', rock: '#9a96cc', cap: '#ffe6c7' },
  nature: { sky: '#173d42', rock: '#a08563', cap: '#a8e07a' },
  mountains: { sky: '#1d2f57', rock: '#8499b5', cap: '#ffffff' },
  caverns: { sky: '#1c1524', rock: '#66566f', cap: '#c9a8d6' },
  foundry: { sky: '#2b1512', rock: '#8d6a5c', cap: '#e8d8c8' },
  sky: { sky: '#24466b', rock: '#cdb892', cap: '#c4f09a' },
};

/** A device is coloured by what it does. */
const DEVICE_COLOURS = { hurts: '#ff5348', launches: '#ff6fc0', bears: '#f0a060', pushes: '#7fdcff' };
const ZONE_COLOURS = { quest: '#5df06a', exit: '#ff3b3b', start: '#4fb0ff' };

/** With the quickest route through its goals, its high lines, and all that lives in it. */
export function mapSvg({ world, navMap: { routes, blocks } }: Game): string {
  return sheet(blocks.area, INK, [
    text({ column: 0, row: -MARGIN }, [world.seed, world.biome, world.finale?.kind].join(' '), 3),
    ...world.tiles.map((tile) => tileSvg(tile, blocks)),
    ...blocks.machines.map(({ plan, type }) => `<g opacity=".55">${rectangle(plan, colourOf(type))}</g>`),
    ...world.gates.map((gate) => rectangle(gate, LINES.route)),
    routeSvg(quickestRoute(world, routes)),
    ...world.highLines.map(highLineSvg),
    ...thingsSvg(world),
    ...world.tiles.map(({ column, row, index }) =>
      text({ column: column + 1, row: row + 2 }, `${index}`, 1.8),
    ),
  ]);
}

/** Only what can be stood on, in black, so that nothing but its shape tells the biome. */
export function silhouetteSvg({ navMap: { blocks } }: Game): string {
  const floors = placesIn(blocks.area).filter(({ column, row }) => blocks.isFloor(column, row));
  return sheet(blocks.area, '#fff', [path(floors.map(bar(1)).join(''), '#000')]);
}

function sheet(area: Area, paper: string, parts: readonly string[]): string {
  const [columns, rows] = [area.columns + 2 * MARGIN, area.rows + 2 * MARGIN + CAPTION];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * PIXELS_PER_BLOCK}" height="${rows * PIXELS_PER_BLOCK}"`,
    ` viewBox="${-MARGIN} ${-MARGIN - CAPTION} ${columns} ${rows}" font-family="monospace" font-weight="bold">`,
    rectangle({ column: -MARGIN, row: -MARGIN - CAPTION, columns, rows }, paper),
    ...parts,
    '</svg>',
  ].join('');
}

function tileSvg(tile: Tile, blocks: Blocks): string {
  const { sky, rock, cap } = BIOME_TINTS[tile.biome] ?? BIOME_TINTS.city;
  const rocks = blocks.find(Cell.Solid, tile);
  const tops = rocks.filter(({ column, row }) => !blocks.isSolid(column, row - 1));
  const spike = ({ column, row }: Place): string => `M${column} ${row + 1}l.5 -.9 .5 .9z`;
  return [
    rectangle(tile, sky),
    path(rocks.map(bar(1)).join(''), rock),
    path([...tops, ...blocks.find(Cell.Thin, tile)].map(bar(0.3)).join(''), cap),
    ...CONTENT.devices.all
      .filter(({ isUnseen }) => !isUnseen)
      .map((device) =>
        path(
          blocks
            .find(device.letter, tile)
            .map(device.crumbles ? bar(0.9) : spike)
            .join(''),
          colourOf(device),
        ),
      ),
  ].join('');
}

function colourOf({ damage, launchSpeed, pushAt }): string {
  return DEVICE_COLOURS[damage ? 'hurts' : launchSpeed ? 'launches' : pushAt ? 'pushes' : 'bears'];
}

function placesIn({ columns, rows }: Area): Place[] {
  return range(rows).flatMap((row) => range(columns).map((column) => ({ column, row })));
}

function bar(height: number) {
  return ({ column, row }: Place): string => `M${column} ${row}h1v${height}h-1z`;
}

function thingsSvg({ quests, exit, items, enemies, tiles }: World): string[] {
  return [
    ...quests.flatMap(zonesOf).map((zone) => marker(zone, ZONE_COLOURS.quest, 1.8)),
    ...(exit ? [marker(exit, ZONE_COLOURS.exit, 1.8)] : []),
    ...items.map(({ home }) => marker(home, PAPER, 1)),
    ...enemies.map(({ home, kind, elite }) =>
      marker(home, css(LOOKS.enemies.get(kind).colour), elite ? 1.8 : 1.2, true),
    ),
    marker(tiles[0].start, ZONE_COLOURS.start, 1.6, true),
  ];
}

function marker({ column, row }: Place, colour: string, size: number, isRound = false): string {
  return (
    `<rect x="${column + 0.5 - size / 2}" y="${row + 1 - size}" width="${size}" height="${size}"` +
    ` rx="${isRound ? size / 2 : 0}" fill="${colour}" stroke="${INK}" stroke-width=".2"/>`
  );
}

/** It passes what the quests ask for, the nearest to the start first, and ends at the exit. */
function quickestRoute(world: World, routes: Routes): Link[] {
  const { start } = world.tiles[0];
  const fromStart = routes.from([start]);
  const stops = world.quests
    .flatMap((plan) => CONTENT.quests.get(plan.kind).stops(world, plan).flat())
    .sort((a, b) => routes.ticksAt(a, fromStart) - routes.ticksAt(b, fromStart));
  let here = routes.at(start);
  return [...stops, world.exit ?? []].flat().flatMap((stop) => {
    const leg = routeFrom(here, routes.to([stop]));
    here = leg.at(-1)?.to ?? here;
    return leg;
  });
}

function routeSvg(links: readonly Link[]): string {
  const curves = links.map(({ from, to, leap }) => {
    const lift =
      !leap || leap.style.kind === 'step' ? 0 : Math.min(4, 1 + Math.abs(to.column - from.column) / 3);
    const bend = `${(from.column + to.column + 1) / 2} ${(Math.min(from.row, to.row) + 0.5 - lift).toFixed(1)}`;
    return `M${from.column + 0.5} ${from.row + 0.5}Q${bend} ${to.column + 0.5} ${to.row + 0.5}`;
  });
  return line(curves.join(''), LINES.route);
}

function highLineSvg({ lanterns }: HighLine): string {
  const points = lanterns.map(({ column, row }) => `${column + 0.5} ${row + 0.5}`);
  return [
    line(`M${points.join('L')}`, LINES.highLine),
    ...lanterns.map((it) => marker(it, LINES.highLine, 1, true)),
  ].join('');
}

function line(course: string, colour: string): string {
  return `<path d="${course}" fill="none" stroke="${colour}" stroke-width=".26" stroke-linecap="round"/>`;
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
