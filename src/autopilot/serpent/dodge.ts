import { padded, SIDES, type Point, type Side } from '../../engine/core/geometry';
import type { Controls } from '../../engine/core/input';
import { at, range } from '../../engine/core/lists';
import { move } from '../../engine/physics/movement';
import type { Mover } from '../../physics/mover';
import { runSpeedOf } from '../../engine/simulation/stats';
import type { Game } from '../../engine/simulation/newGame';
import { burnAt, type Move } from '../../content/bosses/serpent/moves';
import { Double } from '../scratchMover';

/** A strike, as its tell shows it. */
export interface Threat {
  move: Move;
  path: readonly Point[];
  /** The tick in which the head is at the start of the path. */
  startsAt: number;
}

/** A run and perhaps a jump. Times are ticks of the game. */
export interface Dodge {
  steer: Side;
  runsUntil: number;
  jumpsAt: number | null;
}

/** px of room that a dodge leaves, if it can. */
const MARGINS = [22, 8, 0];
/** The runs and the waits before a jump that are tried, in ticks. */
const RUNS = range(14).map((step) => step * 5);
const JUMP_DELAYS = range(14).map((step) => 1 + step * 5);
/** Long enough for a full jump, and too short to open a glide. */
const JUMP_HOLD = 26;

export function controlsOf({ steer, runsUntil, jumpsAt }: Dodge, tick: number, mover: Mover): Controls {
  const jumpPressed = tick === jumpsAt && mover.grounded;
  const jump =
    jumpPressed || (jumpsAt !== null && tick > jumpsAt && tick < jumpsAt + JUMP_HOLD && mover.jumping);
  return { steer: tick < runsUntil ? steer : 0, jump, jumpPressed, down: false, slow: false };
}

/** Finds ways out of a strike by running and jumping alone, by trying them on a stunt double. */
export class Dodges {
  private readonly double = new Double();

  constructor(private readonly game: Game) {}

  /** The simplest that is safe. Of two alike, it takes the one toward where the head will fall. */
  find(threat: Threat): Dodge | undefined {
    const { tick, player } = this.game.state;
    const isEndLeft = at(threat.path, -1).x < player.body.center.x;
    const sides = isEndLeft ? SIDES : SIDES.toReversed();
    const dodges = (run: number, delay: number | null): Dodge[] =>
      sides.map((steer) => ({
        steer,
        runsUntil: tick + 1 + run,
        jumpsAt: delay === null ? null : tick + delay,
      }));
    const all = [
      ...RUNS.slice(0, RUNS.length / 2).flatMap((run) => dodges(run, null)),
      ...RUNS.flatMap((run) => [null, ...JUMP_DELAYS].flatMap((delay) => dodges(run, delay))),
    ];
    for (const margin of MARGINS) {
      const dodge = all.find((it) => this.isSafe(it, threat, margin));
      if (dodge) return dodge;
    }
    return undefined;
  }

  isSafe(dodge: Dodge, threat: Threat, margin = 0): boolean {
    const { state, blocks } = this.game;
    const { path, startsAt } = threat;
    const mover = this.double.of(state.player);
    const speed = runSpeedOf(state.player);
    for (let tick = state.tick + 1; tick < startsAt + path.length; tick++) {
      move(mover, controlsOf(dodge, tick, mover), blocks, speed);
      if (tick > startsAt && burnAt(threat.move, path, tick - startsAt, padded(mover.body, margin)))
        return false;
    }
    return true;
  }
}
