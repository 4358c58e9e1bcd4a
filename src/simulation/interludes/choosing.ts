import { centreOf } from '../../engine/core/geometry';
import type { Action, Input } from '../../engine/core/input';
import { seconds } from '../../engine/core/units';
import type { Game } from '../../engine/simulation/newGame';

/** Ticks in which a new interlude takes no keys: those still being pressed were meant for the world. */
export const SETTLE_TICKS = seconds(0.4);

const CONFIRMING: readonly Action[] = ['confirm', 'use', 'attack'];

export function confirms({ pressed }: Input): boolean {
  return CONFIRMING.some((action) => pressed.has(action));
}

/** Moves a selection with any of the four directions, and says whether it was confirmed. */
export function choose(
  game: Game,
  choice: { ticks: number; selected: number },
  options: number,
  input: Input,
): boolean {
  if (choice.ticks <= SETTLE_TICKS) return false;
  const { pressed } = input;
  const step =
    Number(pressed.has('right') || pressed.has('down')) - Number(pressed.has('left') || pressed.has('jump'));
  if (step !== 0 && options > 1) {
    choice.selected = (choice.selected + step + options) % options;
    game.events.push({ kind: 'select', at: centreOf(game.state.player.body) });
  }
  return confirms(input);
}

/** Ticks for which the player is safe after an interlude: an attack may have been frozen half-way. */
const GRACE = seconds(1);

export function resumePlay({ state }: Game): void {
  state.interlude = null;
  state.player.safeTicks = Math.max(state.player.safeTicks, GRACE);
}
