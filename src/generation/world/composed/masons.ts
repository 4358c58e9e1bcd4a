// What the biomes' masons are made of.
import { range } from '../../../engine/core/lists';
import { Cell } from '../../../engine/physics/blocks';
import { above, endOf, type Ground, type Plot, Role, type Stroke } from './plot';

/** Rows that reach the bottom of any world. */
export const BOTTOMLESS = 100_000;

/** Ground that goes all the way down, with a hazard in each pit. */
export function bedrock({ grounds }: Plot): Stroke[] {
  return grounds.flatMap((ground) => [
    { ...ground, rows: BOTTOMLESS, cell: Cell.Solid },
    ...hazardOn(ground),
  ]);
}

export function hazardOn(ground: Ground): Stroke[] {
  return ground.isPit ? [{ ...above(ground, 1), rows: 1, cell: Role.Hazard }] : [];
}

/** Ground that hangs in the air, with nothing in its pits. `depthAt` is given the columns to the nearest pit. */
export function floating({ grounds }: Plot, depthAt: (inland: number) => number): Stroke[] {
  const columns = grounds.flatMap((ground) => range(ground.width).map(() => ground));
  return columns.flatMap(({ level, isPit }, x) => {
    if (isPit) return [];
    const inland = Math.min(
      ...columns.map((other, across) => (other.isPit ? Math.abs(across - x) : Infinity)),
    );
    // A step is joined to the ground below it.
    const beside = columns.slice(Math.max(0, x - 1), x + 2).filter((other) => !other.isPit);
    const foot = Math.min(...beside.map((other) => other.level));
    return { x, width: 1, level, rows: level - foot + depthAt(inland), cell: Cell.Solid };
  });
}

/** Air dug out of rock, from the ground up to a ceiling's level in each column. */
export function dug({ grounds, roofs }: Plot, ceilingAt: (x: number) => number): Stroke[] {
  return grounds.flatMap((ground) => [
    ...range(ground.width).map((step): Stroke => {
      const x = ground.x + step;
      const lowered = roofs.filter((roof) => x >= roof.x && x < endOf(roof)).map(({ level }) => level);
      const level = Math.min(ceilingAt(x), ...lowered);
      return { x, width: 1, level, rows: level - ground.level, cell: Cell.Air };
    }),
    ...hazardOn(ground),
  ]);
}
