import { type Area, type Box, cellAt, overlaps, type Place } from '../core/geometry';
import type { Machine } from './machines';

/** What a cell can hold, other than a device. The letters are those of levels drawn in text. */
export const Cell = {
  Air: '.',
  Solid: '#',
  /** Bears feet from above only. */
  Thin: '-',

  /** Solid until its switch is worked. */
  Gate: '|',
} as const;

/** One of those letters, or a device's. */
export type Cell = string;

const PLAIN_CELLS: readonly Cell[] = Object.values(Cell);

/** What a device does to a body. Movement, the route search and the autopilot go by these properties alone. */
export interface CellDevice {
  readonly kind: string;
  /** Stands for it in a world's rows. */
  readonly letter: string;
  /** A hazard, on the floor of its cell. It costs the player so much health, and sends whoever touches it back. */
  readonly damage?: number;
  /** A launcher, on the floor of its cell. It throws a body up at so many px/s. */
  readonly launchSpeed?: number;
  /** A solid block that holds for so many ticks once it is stood on, and is then gone for so many. */
  readonly crumbles?: { holds: number; gone: number };
  /** Fire spreads over it. */
  readonly burns?: boolean;
}

/** Every letter that a world's rows may hold. */
export function lettersOf(devices: readonly CellDevice[]): Cell[] {
  return [...PLAIN_CELLS, ...devices.map(({ letter }) => letter)];
}

/** px. A box that merely touches a cell is not in it, so edges are tested this far inside. */
export const EDGE = 1e-6;

const NO_MACHINES: readonly Machine[] = [];
/** Columns to each side of its middle that the largest body reaches in a tick. */
const BODY_REACH = 2;

/** The grid of a whole world, and the machines among it. Everything outside it is solid. */
export class Blocks {
  /** The tick of the world's clock that is being run. Whoever moves a body sets it first. */
  time = 0;
  machines = NO_MACHINES;
  private byColumn: Machine[][] = [];
  /** The keys of the cells that a machine comes to by the clock, and of those that one may fall through. */
  private swept = new Set<number>();
  private overhung = new Set<number>();
  private readonly cells: Cell[];
  /** 1 for each solid cell: movement asks this far more often than anything else. */
  private readonly solid: Uint8Array;

  private readonly devices: (CellDevice | undefined)[];

  /** `known` are the devices that its cells may hold. It starts with none. */
  constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly known: readonly CellDevice[],
    filling: Cell = Cell.Air,
  ) {
    this.cells = new Array<Cell>(columns * rows).fill(filling);
    this.solid = new Uint8Array(columns * rows).fill(solidity(filling));
    this.devices = new Array<undefined>(columns * rows).fill(undefined);
  }

  /** Reads rows of text. A letter that names no cell is air. */
  static fromRows(rows: readonly string[], devices: readonly CellDevice[]): Blocks {
    const blocks = new Blocks(rows[0]?.length ?? 0, rows.length, devices);
    const letters = lettersOf(devices);
    rows.forEach((text, row) => {
      for (let column = 0; column < text.length; column++) {
        blocks.set(column, row, letters.find((cell) => cell === text[column]) ?? Cell.Air);
      }
    });
    return blocks;
  }

  /** To be called once. */
  install(machines: readonly Machine[]): this {
    this.machines = machines;
    for (const machine of machines) {
      const { column, row, columns, rows } = cellsOf(machine.sweep);
      const isTimed = machine.type.sensesWithin === undefined;
      for (let across = column; across < column + columns; across++) {
        for (let down = row; down < row + rows; down++)
          (isTimed ? this.swept : this.overhung).add(down * this.columns + across);
      }
      if (!isTimed) continue;
      for (let near = Math.max(0, column - BODY_REACH); near < column + columns + BODY_REACH; near++)
        (this.byColumn[near] ??= []).push(machine);
    }
    return this;
  }

  /** Those that run by the clock, and might touch a body in this tick. */
  machinesNear({ x, width }: Box): readonly Machine[] {
    return this.byColumn[cellAt(x + width / 2)] ?? NO_MACHINES;
  }

  isSwept(column: number, row: number): boolean {
    return this.swept.size > 0 && this.swept.has(row * this.columns + column);
  }

  isOverhung(place: Place): boolean {
    return this.overhung.has(this.keyOf(place));
  }

  /** Whether a body is where a machine comes at some time. */
  isInSweep(body: Box): boolean {
    for (const { sweep } of this.machinesNear(body)) if (overlaps(sweep, body)) return true;
    return false;
  }

  get area(): Area {
    return { column: 0, row: 0, columns: this.columns, rows: this.rows };
  }

  /** A number that stands for a cell of this grid in a Map or a Set. */
  keyOf({ column, row }: Place): number {
    return row * this.columns + column;
  }

  get(column: number, row: number): Cell {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return Cell.Solid;
    return this.cells[row * this.columns + column] ?? Cell.Solid;
  }

  /** Does nothing outside the grid. */
  set(column: number, row: number, cell: Cell): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const index = row * this.columns + column;
    const device = PLAIN_CELLS.includes(cell) ? undefined : this.known.find(({ letter }) => letter === cell);
    this.cells[index] = cell;
    this.solid[index] = solidity(cell, device);
    this.devices[index] = device;
  }

  deviceAt(column: number, row: number): CellDevice | undefined {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? this.devices[row * this.columns + column] : undefined;
  }

  fill({ column, row, columns, rows }: Area, cell: Cell): void {
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++) this.set(column + across, row + down, cell);
    }
  }

  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= this.columns || this.solid[row * this.columns + column] !== 0;
  }

  /** Whether something can stand on top of this cell. */
  isFloor(column: number, row: number): boolean {
    return this.isSolid(column, row) || this.get(column, row) === Cell.Thin;
  }

  /** The cell in which something that falls straight down from a place comes to rest. */
  restingPlace({ column, row }: Place): Place {
    let lowest = row;
    while (!this.isFloor(column, lowest + 1)) lowest++;
    return { column, row: lowest };
  }

  /** Whether a box of pixels touches nothing solid. */
  isFree(x: number, y: number, width: number, height: number): boolean {
    const { columns, solid } = this;
    const left = cellAt(x + EDGE);
    const right = cellAt(x + width - EDGE);
    const top = cellAt(y + EDGE);
    const bottom = cellAt(y + height - EDGE);
    if (left < 0 || right >= columns || top < 0 || bottom >= this.rows) return false;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        if (solid[row * columns + column] !== 0) return false;
    }
    return true;
  }

  /** Where a kind of cell is in an area. */
  find(cell: Cell, area: Area): Place[] {
    const places: Place[] = [];
    for (let row = area.row; row < area.row + area.rows; row++) {
      for (let column = area.column; column < area.column + area.columns; column++) {
        if (this.get(column, row) === cell) places.push({ column, row });
      }
    }
    return places;
  }

  copy(): Blocks {
    const copy = new Blocks(0, 0, this.known);
    return Object.assign(copy, this, {
      cells: this.cells.slice(),
      solid: this.solid.slice(),
      devices: this.devices.slice(),
    });
  }

  toRows(area: Area = this.area): string[] {
    return Array.from({ length: area.rows }, (_, down) => {
      const first = (area.row + down) * this.columns + area.column;
      return this.cells.slice(first, first + area.columns).join('');
    });
  }
}

function solidity(cell: Cell, device?: CellDevice): number {
  return Number(cell === Cell.Solid || cell === Cell.Gate || device?.crumbles !== undefined);
}

/** The cells that a box is in. */
export function cellsOf({ x, y, width, height }: Box): Area {
  const [column, row] = [cellAt(x), cellAt(y)];
  return {
    column,
    row,
    columns: cellAt(x + width - EDGE) - column + 1,
    rows: cellAt(y + height - EDGE) - row + 1,
  };
}
