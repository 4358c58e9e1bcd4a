// From sections to blocks, and the check that they are sound.
import type { Area, Side } from '../../../engine/core/geometry';
import { at, keysOf } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { oddsIn, type Content, type DeviceType } from '../../../engine/definitions';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import { Machine, type MachinePlan } from '../../../engine/physics/machines';
import { crossingOf } from '../../../engine/routes/crossingTrials';
import type { Crossing } from '../../../engine/routes/leap';
import type { Routes } from '../../../engine/routes/routes';
import { Role, Siting, type Stroke } from './plot';
import type { BiomeRecipe, BiomeTerrain } from './segment';

/** What terrain is built from. `stage` sets the devices' odds. */
export interface TerrainKit {
  content: Pick<Content, 'devices' | 'machines'>;
  biome: BiomeRecipe;
  stage: number;
  /** From 0 to 1. It widens the gaps, and favours risky segments. */
  difficulty: number;
}

/** A plot with its mason's work, in its place. */
export interface Section {
  name: string;
  siting: Siting;
  masonry: Stroke[];
  isUnlit?: boolean;
  /** The way that the player goes along it. */
  side: Side;
}

export interface Assembly {
  blocks: Blocks;
  /** Moved to where they are in the blocks. */
  sections: Section[];
  machines: MachinePlan[];
  crossings: Crossing[];
}

/** Blocks that are left around all floors. A high line needs the sky. */
const MARGINS: Readonly<Record<BiomeTerrain['medium'], { beside: number; above: number; below: number }>> = {
  rock: { beside: 2, above: 12, below: 5 },
  air: { beside: 0, above: 14, below: 5 },
  void: { beside: 0, above: 14, below: 8 },
};

/** The property that lets a device play each role. */
const QUALIFICATIONS: Readonly<Record<Role, keyof DeviceType>> = {
  hazard: 'damage',
  launcher: 'launchSpeed',
  crumbling: 'crumbles',
};

/** The cells from a section's highest floor down to its lowest. */
export function extentOf({ siting }: Section): Area {
  const { floors, width } = siting.plot;
  const levels = floors.map(({ level }) => level);
  const [top, bottom] = [Math.max(...levels), Math.min(...levels)];
  return siting.areaOf({ x: 0, width, level: top + 1 }, top + 1 - bottom);
}

/** A mason may lay them far below the floors. */
function hazardsOf({ siting, masonry }: Section): Area[] {
  return masonry.filter(({ cell }) => cell === Role.Hazard).map((stroke) => siting.areaOf(stroke, 1));
}

export function areaAround(areas: readonly Area[]): Area {
  const column = Math.min(...areas.map((it) => it.column));
  const row = Math.min(...areas.map((it) => it.row));
  const right = Math.max(...areas.map((it) => it.column + it.columns));
  const bottom = Math.max(...areas.map((it) => it.row + it.rows));
  return { column, row, columns: right - column, rows: bottom - row };
}

export function assemble(kit: TerrainKit, laid: readonly Section[], random: Random): Assembly {
  const { content, biome } = kit;
  const { medium } = biome.terrain;
  const margin = MARGINS[medium];
  const bounds = areaAround([...laid.map(extentOf), ...laid.flatMap(hazardsOf)]);
  const blocks = new Blocks(
    bounds.columns + 2 * margin.beside,
    bounds.rows + margin.above + margin.below,
    content.devices.all,
    medium === 'rock' ? Cell.Solid : Cell.Air,
  );
  const sections = laid.map((section): Section => {
    const { plot, column, row, isFlipped } = section.siting;
    const moved = new Siting(
      plot,
      column - bounds.column + margin.beside,
      row - bounds.row + margin.above,
      isFlipped,
    );
    return { ...section, siting: moved };
  });
  if (medium === 'void')
    blocks.fill({ ...blocks.area, row: blocks.rows - 1, rows: 1 }, cast(kit, Role.Hazard, random));
  // One device plays a role all through a section, or a pit would be a patchwork.
  const casts = new Map(sections.map(({ siting }) => [siting, new Map<Cell, Cell>()]));
  const paint = (siting: Siting, strokes: readonly Stroke[]): void => {
    for (const stroke of strokes) {
      const cell = casts.get(siting)?.get(stroke.cell) ?? cast(kit, stroke.cell, random);
      casts.get(siting)?.set(stroke.cell, cell);
      const area = siting.areaOf(stroke, stroke.rows);
      blocks.fill({ ...area, rows: Math.min(area.rows, blocks.rows - area.row) }, cell);
    }
  };
  for (const { siting, masonry } of sections) paint(siting, masonry);
  for (const { siting } of sections) paint(siting, siting.plot.strokes);
  const machines = sections.flatMap(({ siting }) => siting.machines);
  blocks.install(machines.map((plan) => new Machine(plan, content.machines.get(plan.kind))));
  return { blocks, sections, machines, crossings: sections.flatMap(({ siting }) => siting.crossings) };
}

/** Gives a cell as it is, and for a role the letter of a device, drawn by its odds. */
function cast({ content, biome, stage }: TerrainKit, filling: Cell, random: Random): Cell {
  const role = keysOf(QUALIFICATIONS).find((it) => it === filling);
  if (!role) return filling;
  const able = content.devices.all.filter(
    (it) =>
      QUALIFICATIONS[role] in it && oddsIn(stage, it.odds) > 0 && (it.biomes?.includes(biome.kind) ?? true),
  );
  if (able.length === 0)
    throw new Error(`World ${stage + 1} has no device for the role "${role}" in "${biome.kind}"`);
  return random.weighted(able, ({ odds }) => oddsIn(stage, odds)).letter;
}

/** What is wrong, if anything: a crossing that fails, a mark that is on no round trip, or a spot that is a trap. */
export function faultOf(
  routes: Routes,
  sections: readonly Section[],
  crossings: readonly Crossing[],
): string | undefined {
  const marks = sections.flatMap(({ siting }) => siting.plot.uses.map(({ span }) => siting.placeOn(span)));
  const start = at(marks, 0);
  const [there, back] = [routes.from([start]), routes.to([start])];
  const failed = crossings.find((crossing) => !routes.leaps.some((leap) => crossingOf(leap) === crossing));
  const faults = {
    'a crossing that fails': failed?.from,
    'a place out of reach': marks.find((place) => routes.ticksAt(place, there) === Infinity),
    'a trap': routes.spots.find((spot) => !back.has(spot)),
  };
  const [fault, place] = Object.entries(faults).find(([, where]) => where) ?? [];
  return place && `${fault} at ${place.column}, ${place.row}`;
}
