import { type Area, opposite, type Place, type Side, wrap } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { Cell } from '../../../engine/physics/blocks';
import type { MachinePlan, Mechanism } from '../../../engine/physics/machines';
import { JUMP_RISE, LAUNCH_RISE } from '../../../engine/routes/landings';
import type { Crossing, Waypoint } from '../../../engine/routes/leap';

// Segments measure height in levels: the blocks from some base up to the top of a floor.

/** Both ends included. */
export type Range = readonly [min: number, max: number];

/** What segments clamp their pits and summits to, to stay in view. */
export const LOWEST_LEVEL = -1;
export const HIGHEST_LEVEL = 10;
export const HIGHEST_SUMMIT = HIGHEST_LEVEL - 1;
/** Blocks of air above a floor in which a full jump touches nothing. */
export const HEADROOM = 5;

/** What terrain has room for. Any device that can play a role may be put there. */
export const Role = { Hazard: 'hazard', Launcher: 'launcher', Crumbling: 'crumbling' } as const;
export type Role = (typeof Role)[keyof typeof Role];

/** A floor: its first column in a plot, its width, and the level of its top. */
export interface Span {
  x: number;
  width: number;
  level: number;
}

/** Cells to fill, from the span's level down. It may reach past the edge of the world. */
export interface Stroke extends Span {
  rows: number;
  cell: Cell;
}

export interface Ground extends Span {
  isPit: boolean;
}

/** A machine, whose track stands on the span. */
export interface Fitting extends Span {
  kind: string;
  rows: number;
  phase: number;
  side: Side;
}

/** A lantern, at the height at which one would stand on the span. */
export interface Hanging extends Span {
  isLantern: true;
}

/** A floor, a machine or a lantern. */
export type Stop = Span | Fitting | Hanging;

/** What a floor is built for. A flier is put at a perch, to harry whoever is busy with a device. */
export type Use = 'restart' | 'nook' | 'battleground' | 'perch' | 'gate' | 'switch' | 'exit' | 'room';

/**
 * A drawing of one segment, which grows to the right as ground is laid.
 * It says where the ground's surface is, and a biome's mason what lies under it and over it.
 */
export class Plot {
  width = 0;
  readonly grounds: Ground[] = [];
  /** Later ones cover earlier ones, and all cover the ground. */
  readonly strokes: Stroke[] = [];
  /** All that can be stood on, or that needs as much room above it. */
  readonly floors: Span[] = [];
  readonly roofs: Span[] = [];
  /** The insides of side rooms, from their level down. */
  readonly chambers: (Span & { rows: number })[] = [];
  readonly machines: Fitting[] = [];
  readonly lanterns: Hanging[] = [];
  readonly ways: { by: Waypoint['by']; stops: Stop[] }[] = [];
  uses: { use: Use; span: Span }[] = [];

  /** The ground that was laid last. */
  get brink(): Span {
    return at(this.grounds, -1);
  }

  /** Lays the next stretch of ground. */
  ground(width: number, level: number): Span {
    return this.lay(width, level, false);
  }

  /** Lays the next stretch as a place where a fall hurts. */
  hazard(width: number, level: number): Span {
    return this.lay(width, level, true);
  }

  /** Lays the next block of ground, with a launcher on it. */
  launcher(level: number): Span {
    const span = this.ground(1, level);
    this.strokes.push({ ...above(span, 1), rows: 1, cell: Role.Launcher });
    this.floors.push(above(span, LAUNCH_RISE - JUMP_RISE));
    return span;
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

  /** Brings a cave's roof down to the span's level. */
  roof(span: Span): void {
    this.roofs.push(span);
  }

  /** Digs out the room above a floor. */
  hollow(span: Span, height: number): Span {
    this.strokes.push({ ...above(span, height), rows: height, cell: Cell.Air });
    return span;
  }

  /** Stands a machine's track on a span, so many rows high. */
  machine(type: Mechanism, span: Span, rows: number, phase = 0, side: Side = 1): Fitting {
    const fitting = { ...above(span, 0), kind: type.kind, rows, phase: wrap(phase, type.period), side };
    this.machines.push(fitting);
    if (!type.damage) this.floors.push(above(span, type.launchSpeed ? JUMP_RISE : type.bears ? rows : 0));
    return fitting;
  }

  lantern(x: number, level: number): Hanging {
    const lantern = { x, width: 1, level, isLantern: true } as const;
    this.lanterns.push(lantern);
    this.floors.push(above(lantern, 1));
    return lantern;
  }

  /** Asks the route search to prove a crossing, from one floor by way of some stops to another. */
  way(by: Waypoint['by'], ...stops: Stop[]): void {
    this.ways.push({ by, stops });
  }

  twoWay(by: Waypoint['by'], ...stops: Stop[]): void {
    this.way(by, ...stops);
    this.way(by, ...stops.toReversed());
  }

  mark(use: Use, span: Span): void {
    this.uses.push({ use, span });
  }

  /** Level ground comes with a place to restart in its middle. This puts that elsewhere. */
  moveRestart(span: Span): void {
    this.uses = this.uses.filter(({ use }) => use !== 'restart');
    this.mark('restart', span);
  }

  nook(span: Span): void {
    this.mark('nook', span);
  }

  battleground(span: Span): void {
    this.mark('battleground', span);
  }

  private lay(width: number, level: number, isPit: boolean): Span {
    const span = { x: this.width, width, level };
    this.width += width;
    this.grounds.push({ ...span, isPit });
    this.floors.push(span);
    return span;
  }

  private floor(span: Span, rows: number, cell: Cell): Span {
    this.floors.push(span);
    this.strokes.push({ ...above(span, 0), rows, cell });
    return span;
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

/** A span centred on another, at a level. */
export function over(base: Span, level: number, width = base.width): Span {
  return above(base, level - base.level, width);
}

/** A plot in a grid. `row` holds the top blocks of its floors of level 0. */
export class Siting {
  constructor(
    readonly plot: Plot,
    public column: number,
    public row: number,
    readonly isFlipped: boolean,
  ) {}

  /** The cells from a span's level down. */
  areaOf({ x, width, level }: Span, rows: number): Area {
    const column = this.column + (this.isFlipped ? this.plot.width - x - width : x);
    return { column, row: this.row - level, columns: width, rows };
  }

  /** Where one stands, in the middle of a span. */
  placeOn(span: Span): Place {
    const { column, row } = this.areaOf(above(span, 1, 1), 1);
    return { column, row };
  }

  placesFor(use: Use): Place[] {
    return this.plot.uses.filter((it) => it.use === use).map(({ span }) => this.placeOn(span));
  }

  get chambers(): Area[] {
    return this.plot.chambers.map((chamber) => this.areaOf(chamber, chamber.rows));
  }

  get machines(): MachinePlan[] {
    return this.plot.machines.map((fitting) => this.planOf(fitting));
  }

  get crossings(): Crossing[] {
    return this.plot.ways.map(({ by, stops }) => {
      const [first, ...rest] = [at(stops, 0), ...stops.slice(1)];
      // It runs from the edge of one floor to the edge of another.
      const edgeOf = (span: Span, toward: Span): Span => ({
        x: toward.x + toward.width / 2 > span.x + span.width / 2 ? endOf(span) - 1 : span.x,
        width: 1,
        level: span.level,
      });
      const waypoints = rest.map((stop, index): Waypoint => {
        const isLast = index === rest.length - 1;
        const { column, row } =
          'kind' in stop ? this.planOf(stop) : this.placeOn(isLast ? edgeOf(stop, at(stops, -2)) : stop);
        const on = 'kind' in stop ? 'machine' : 'isLantern' in stop ? 'lantern' : 'floor';
        // A machine that stands right beside a floor is walked into.
        const isBeside =
          index === 0 && stop.level === first.level && (stop.x === endOf(first) || endOf(stop) === first.x);
        return { column, row, on, by: isBeside && on === 'machine' ? 'run' : by };
      });
      return { from: this.placeOn(edgeOf(first, at(stops, 1))), waypoints };
    });
  }

  private planOf(fitting: Fitting): MachinePlan {
    const { kind, rows, phase, side } = fitting;
    return {
      ...this.areaOf(above(fitting, rows), rows),
      kind,
      phase,
      side: this.isFlipped ? opposite(side) : side,
    };
  }
}
