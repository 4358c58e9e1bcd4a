// What crumbling blocks are about to do.
import { isSamePlace, type Place } from '../../engine/core/geometry';
import { Cell, type Blocks } from '../../engine/physics/blocks';
import type { Link, Spot } from '../../engine/routes/routes';
import { crumbleAt } from '../../engine/simulation/changingBlocks';
import type { Game } from '../../engine/simulation/newGame';

/** A copy of the blocks that can be wound forward, to see ledges fall and come back. */
export class Ground {
  readonly blocks: Blocks;
  private changed: Place[];

  constructor(private readonly game: Game) {
    this.blocks = game.blocks.copy();
    this.changed = [...game.state.crumbles];
  }

  /** Back to the present. */
  rewind(): void {
    const { blocks, state } = this.game;
    for (const { column, row } of [...this.changed, ...state.crumbles])
      this.blocks.set(column, row, blocks.get(column, row));
    this.changed = [...state.crumbles];
  }

  /** Does what is due `ahead` ticks after the coming one. */
  advance(ahead: number): void {
    const { schedule, tick } = this.game.state;
    for (const { dueAt, task } of schedule) {
      if (dueAt === tick + ahead + 1 && (task.kind === 'crumble' || task.kind === 'rebuild'))
        this.blocks.set(
          task.place.column,
          task.place.row,
          task.kind === 'crumble' ? Cell.Air : Cell.Crumbling,
        );
    }
  }
}

/** Ticks until the floor of a spot falls, if it is cracked. */
export function ticksToFall({ state }: Game, spot: Place): number {
  const fall = state.schedule.find(
    ({ task }) => task.kind === 'crumble' && isSamePlace(task.place, floorOf(spot)),
  );
  return fall ? fall.dueAt - state.tick : Infinity;
}

/** The last firm spot of a route before a ledge that has fallen: the place to wait for it to come back. */
export function brinkOfGap({ state, atlas }: Game, route: readonly Link[]): Spot | undefined {
  let brink: Spot | undefined;
  for (const { from, to } of route) {
    if (atlas.isSafe(from)) brink = from;
    if (crumbleAt(state, floorOf(to))?.fallen) return brink;
  }
  return undefined;
}

function floorOf({ column, row }: Place): Place {
  return { column, row: row + 1 };
}
