import { padded, type Side, SIDES } from '../engine/core/geometry';
import { type PlayerControls, steering } from '../engine/core/input';
import { range } from '../engine/core/lists';
import type { BossThreat, Game } from '../engine/definitions';
import { copyOfMover, move, type Mover } from '../engine/physics/movement';
import { runSpeedOf } from '../engine/simulation/stats';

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

export function controlsOf({ steer, runsUntil, jumpsAt }: Dodge, tick: number, mover: Mover): PlayerControls {
  const jumpPressed = tick === jumpsAt && mover.grounded;
  const jump =
    jumpPressed || (jumpsAt !== null && tick > jumpsAt && tick < jumpsAt + JUMP_HOLD && mover.jumping);
  return { ...steering(tick < runsUntil ? steer : 0), jump, jumpPressed };
}

/** Finds ways out of a strike by running and jumping alone, by trying them on a copy of the player. */
export class Dodges {
  constructor(private readonly game: Game) {}

  /** The simplest that is safe. Of two alike, it takes the one toward where the attack will end. */
  find(threat: BossThreat): Dodge | undefined {
    const { tick, player } = this.game.state;
    const isEndLeft = threat.endsAt.x < player.body.center.x;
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

  isSafe(dodge: Dodge, threat: BossThreat, margin = 0): boolean {
    const { state, blocks } = this.game;
    const { ticks, startsAt } = threat;
    const mover = copyOfMover(state.player);
    const speed = runSpeedOf(this.game);
    for (let tick = state.tick + 1; tick < startsAt + ticks; tick++) {
      move(mover, controlsOf(dodge, tick, mover), blocks, speed);
      if (tick > startsAt && threat.hurts(padded(mover.body, margin), tick - startsAt)) return false;
    }
    return true;
  }
}
