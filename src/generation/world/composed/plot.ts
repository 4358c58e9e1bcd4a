// Segments measure height in levels: blocks above a tile's usual ground.
import type { Area, Place } from '../../../engine/core/geometry';
import { BLOCK, TILE_ROWS, VIEW } from '../../../engine/core/units';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { CONNECTOR, GROUND_ROW } from '../surface';

/** Both ends included. */
export type Range = readonly [min: number, max: number];

/** A lower floor would be behind the HUD's bar. */
export const LOWEST_LEVEL = -1;

/** A jump from a higher floor would leave the screen. */
export const HIGHEST_LEVEL = 10;

/** The main way stays lower, which leaves room for a wall jump or a hop above it. */
export const HIGHEST_SUMMIT = HIGHEST_LEVEL - 1;

/** The top edge of a tile. */
export const SKY_LEVEL = GROUND_ROW;

export const CONNECTOR_LEVEL = GROUND_ROW - CONNECTOR.row;

/** Blocks of air above a floor in which a full jump touches nothing. */
export const HEADROOM = 5;

/** The columns that a player sees before taking a step. */
export const FIRST_SCREEN = VIEW.width / BLOCK;

/** The row of a tile in which one stands on a floor of this level. */
export function rowOn(level: number): number {
  return GROUND_ROW - 1 - level;
}

export function within(value: number, [min, max]: Range): boolean {
  return value >= min && value <= max;
}

/** What terrain has room for. Any device that can play a role may be put there. */
export const Role = { Hazard: 'hazard', Launcher: 'launcher', Crumbling: 'crumbling' } as const;

export type Role = (typeof Role)[keyof typeof Role];

/** Gives a cell as it is, and for a role the letter of a device. */
export type LetterOf = (filling: Cell) => Cell;

/** A floor: its first column in a plot, its width, and the level of its top. */
export interface Span {
  x: number;
  width: number;
  level: number;
}

/** The bottom edge of a tile. */
const BEDROCK_LEVEL = GROUND_ROW - TILE_ROWS;

/**
 * A drawing of terrain, one tile high, that grows to the right as ground is laid.
 * It is only a list of strokes, so it is cheap to draw, measure and throw away.
 */
export class Plot {
  width = 0;
  /** The level of the highest floor. */
  top = BEDROCK_LEVEL;
  readonly starts: Place[] = [];
  readonly nooks: Place[] = [];
  readonly battlegrounds: Place[] = [];
  private readonly strokes: { area: Area; cell: Cell }[] = [];

  /** Lays the next stretch of ground. */
  ground(width: number, level: number): Span {
    const span = { x: this.width, width, level };
    this.width += width;
    return this.slab(span, level - BEDROCK_LEVEL);
  }

  /** Leaves the next stretch open to the tile below. */
  hole(width: number): Span {
    return this.ground(width, BEDROCK_LEVEL);
  }

  /** Lays the next stretch of ground, covered with a hazard. */
  hazard(width: number, level: number): Span {
    const span = this.ground(width, level);
    this.stroke({ ...span, level: level + 1 }, 1, Role.Hazard);
    return span;
  }

  /** Lays the next block of ground, with a launcher on it. */
  launcher(level: number): Span {
    const span = this.ground(1, level);
    this.launcherOn(span);
    return span;
  }

  /** Stands a launcher at the left end of a floor. */
  launcherOn({ x, level }: Span): void {
    this.stroke({ x, width: 1, level: level + 1 }, 1, Role.Launcher);
  }

  slab(span: Span, thickness = 1): Span {
    return this.floor(span, thickness, Cell.Solid);
  }

  thin(span: Span): Span {
    return this.floor(span, 1, Cell.Thin);
  }

  crumbling(span: Span): Span {
    return this.floor(span, 1, Role.Crumbling);
  }

  /** Hangs rock from the top of the tile down to the span's level. */
  roof(span: Span): void {
    this.stroke({ ...span, level: SKY_LEVEL }, SKY_LEVEL - span.level, Cell.Solid);
  }

  /** Digs out the room above a floor. */
  hollow(span: Span, height: number): Span {
    this.stroke({ ...span, level: span.level + height }, height, Cell.Air);
    return span;
  }

  /** Offers a floor as the tile's start. The leftmost offer is taken. */
  restart(span: Span): void {
    this.starts.push(middleOf(span));
  }

  nook(span: Span): void {
    this.nooks.push(middleOf(span));
  }

  battleground(span: Span): void {
    this.battlegrounds.push(middleOf(span));
  }

  /** Adds another plot at the right end. */
  append(other: Plot, mirrored = false): void {
    const moved = (column: number, columns = 1): number =>
      this.width + (mirrored ? other.width - column - columns : column);
    const movedPlace = ({ column, row }: Place): Place => ({ column: moved(column), row });
    for (const { area, cell } of other.strokes) {
      this.strokes.push({ area: { ...area, column: moved(area.column, area.columns) }, cell });
    }
    this.starts.push(...other.starts.map(movedPlace));
    this.nooks.push(...other.nooks.map(movedPlace));
    this.battlegrounds.push(...other.battlegrounds.map(movedPlace));
    this.top = Math.max(this.top, other.top);
    this.width += other.width;
  }

  /** Later strokes cover earlier ones. */
  paint(blocks: Blocks, corner: Place, letterOf: LetterOf): void {
    for (const { area, cell } of this.strokes)
      blocks.fill({ ...area, ...offset(area, corner) }, letterOf(cell));
  }

  private floor(span: Span, thickness: number, cell: Cell): Span {
    this.top = Math.max(this.top, span.level);
    this.stroke(span, thickness, cell);
    return span;
  }

  private stroke({ x, width, level }: Span, rows: number, cell: Cell): void {
    this.strokes.push({ area: { column: x, row: rowOn(level) + 1, columns: width, rows }, cell });
  }
}

/** The column just past a span. */
export function endOf({ x, width }: Span): number {
  return x + width;
}

/** A span centred on another, `rise` levels above it. */
export function above(base: Span, rise: number, width = base.width): Span {
  return { x: base.x + Math.floor((base.width - width) / 2), width, level: base.level + rise };
}

export function offset(place: Place, corner: Place): Place {
  return { column: corner.column + place.column, row: corner.row + place.row };
}

function middleOf({ x, width, level }: Span): Place {
  return { column: x + Math.floor(width / 2), row: rowOn(level) };
}
