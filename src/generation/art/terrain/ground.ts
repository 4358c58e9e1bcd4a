import { clamp, type Area } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK, TILE_ROWS } from '../../../engine/core/units';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import type { Slab } from './material';

const NEIGHBOURS = [-1, 0, 1];

/** The most air that an ornament can use, in cells. */
export const ORNAMENT_REACH = 3;

/** Rows of a region that lie under its street. */
export const CELLAR = 3;

/** The world's grid as a painter sees it. */
export class Ground {
  private readonly salt: number;

  constructor(
    private readonly blocks: Blocks,
    seed: string,
    /** The row that houses stand on. */ private readonly street = TILE_ROWS - CELLAR,
  ) {
    this.salt = stream(seed, 'art', 'ground').int(0, 2 ** 30);
  }

  /** The edge of the grid carries on outward, so the end of the world gets no outline. */
  cell(column: number, row: number): Cell {
    return this.blocks.get(clamp(column, 0, this.blocks.columns - 1), clamp(row, 0, this.blocks.rows - 1));
  }

  isRock(column: number, row: number): boolean {
    return this.cell(column, row) === Cell.Solid;
  }

  /** Such as lava or spikes, under which neither grass nor snow lies. */
  isUnderDevice({ column, row }: Slab): boolean {
    return this.blocks.deviceAt(column, row - 1)?.damage !== undefined;
  }

  /** How many cells of plain air lie straight above (−1) or below (1). */
  room({ column, row }: Slab, direction: -1 | 1): number {
    let room = 0;
    while (room < ORNAMENT_REACH && this.cell(column, row + direction * (room + 1)) === Cell.Air) room++;
    return room;
  }

  /** Every cell of one kind in an area, in reading order. */
  slabs(area: Area, kind: Cell): Slab[] {
    return range(area.rows).flatMap((down) =>
      range(area.columns)
        .filter((across) => this.cell(area.column + across, area.row + down) === kind)
        .map((across) => this.slab(area.column + across, area.row + down)),
    );
  }

  private slab(column: number, row: number): Slab {
    const isOpen = (across: number, down: number): boolean =>
      this.cell(column + across, row + down) !== this.cell(column, row);
    return {
      column,
      row,
      x: column * BLOCK,
      y: row * BLOCK,
      depth: row - this.street,
      open: { top: isOpen(0, -1), right: isOpen(1, 0), bottom: isOpen(0, 1), left: isOpen(-1, 0) },
      isBuried: NEIGHBOURS.every((down) => NEIGHBOURS.every((across) => !isOpen(across, down))),
      isRock: (across, down) => this.isRock(column + across, row + down),
      roll: (purpose, index = 0) => this.hash(column, row, purpose, index),
      rollBeside: (across, down, purpose) => this.hash(column + across, row + down, purpose, 0),
    };
  }

  /** A stream for each of a tile's thousands of questions would take longer than the painting. */
  private hash(column: number, row: number, purpose: string, index: number): number {
    let state = stir(stir(stir(this.salt, column), row), index);
    for (let letter = 0; letter < purpose.length; letter++) state = stir(state, purpose.charCodeAt(letter));
    return (stir(state, 0) >>> 0) / 2 ** 32;
  }
}

function stir(state: number, value: number): number {
  const product = Math.imul(state ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
