import { type Area, type Place, placeAt } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import type { Game } from '../engine/definitions';
import { Cell } from '../engine/physics/blocks';
import { openGoals } from '../engine/simulation/quests';
import { bar, edged, oval, placed, star } from '../generation/art/brush';
import { css, oklch, WHITE } from '../generation/art/colour';
import { DANGER, EMBER, HERO_COLOUR, INK, SWITCH_COLOUR, WANTED } from '../generation/art/gameplayColours';
import type { Pen, Picture } from '../generation/art/picture';

const AIR = css(oklch(0.3, 0.06, 285));
const ROCK = css(oklch(0.55, 0.06, 285));
const FLOOR = css(oklch(0.9, 0.03, 285));

/** px to a block at the most, and px round the map for a mark at its edge. */
const LARGEST = 6;
const MARGIN = 10;

/** The tiles that the player has been in, with the player and the open goals. It grows no larger than its frame. */
export function mapPicture(game: Game, frame: { width: number; height: number }): Picture {
  const { state, world, navMap } = game;
  const tiles = state.explored.map((index) => navMap.tile(index));
  const goals = openGoals(game).map(({ place }) => place);
  const player = placeAt(state.player.body.center);
  const known = hullOf([...tiles, ...[...goals, player].map((place) => ({ ...place, columns: 1, rows: 1 }))]);
  const size = Math.min(
    LARGEST,
    (frame.width - 2 * MARGIN) / known.columns,
    (frame.height - 2 * MARGIN) / known.rows,
  );
  const pointOf = ({ column, row }: Place): [number, number] => [
    frame.width / 2 + (column - known.column - known.columns / 2) * size,
    frame.height / 2 + (row - known.row - known.rows / 2) * size,
  ];
  // On whole canvas pixels, or seams would show between the cells.
  const paintArea = (pen: Pen, { column, row, columns, rows }: Area, colour: string): void => {
    const [left, top] = pointOf({ column, row });
    const [x, y] = [Math.floor(left * 2) / 2, Math.floor(top * 2) / 2];
    bar(pen, x, y, Math.ceil(columns * size * 2) / 2, Math.ceil(rows * size * 2) / 2, colour);
  };
  const middleOf = ({ column, row }: Place): [number, number] =>
    pointOf({ column: column + 0.5, row: row + 0.5 });

  return {
    bounds: { x: 0, y: 0, ...frame },
    paint(pen) {
      const isKnown = (place: Place): boolean => tiles.includes(navMap.tileAt(place));
      for (const place of tiles.flatMap(placesIn))
        paintArea(pen, { ...place, columns: 1, rows: 1 }, colourAt(game, place));
      for (const [index, gate] of world.gates.entries())
        if (!state.gatesOpen[index] && isKnown(gate)) paintArea(pen, gate, css(SWITCH_COLOUR));
      for (const lantern of world.highLines.flatMap(({ lanterns }) => lanterns).filter(isKnown))
        paintArea(pen, { ...lantern, columns: 1, rows: 1 }, css(EMBER));
      for (const goal of goals)
        edged(pen, placed(star(5, 3.5, 8), ...middleOf(goal)), css(WANTED), css(INK), 1.5);
      edged(pen, oval(...middleOf(player), 4.5), css(HERO_COLOUR), css(WHITE), 2);
    },
  };
}

function colourAt({ blocks }: Game, { column, row }: Place): string {
  if (blocks.deviceAt(column, row)?.damage) return css(DANGER);
  if (blocks.get(column, row) === Cell.Thin) return FLOOR;
  if (!blocks.isSolid(column, row)) return AIR;
  return blocks.isSolid(column, row - 1) ? ROCK : FLOOR;
}

function placesIn({ column, row, columns, rows }: Area): Place[] {
  return range(rows).flatMap((down) =>
    range(columns).map((across) => ({ column: column + across, row: row + down })),
  );
}

function hullOf(areas: readonly Area[]): Area {
  const column = Math.min(...areas.map((it) => it.column));
  const row = Math.min(...areas.map((it) => it.row));
  return {
    column,
    row,
    columns: Math.max(...areas.map((it) => it.column + it.columns)) - column,
    rows: Math.max(...areas.map((it) => it.row + it.rows)) - row,
  };
}
