import type { Spot } from '../../engine/routes/routes';
import type { Game } from '../../engine/simulation/newGame';
import type { Enemy } from '../../engine/state';
import type { Intent } from '../../engine/simulation/pathFollowing';
import type { AttackStyle } from '../../engine/simulation/attacks';

/** How one kind of walking enemy behaves. The flyer has no use for spots, and goes its own way. */
export interface Species {
  attack: AttackStyle;
  /** Asked on every tick in which it stands on a spot, is free to act, and sees the player. */
  react(game: Game, enemy: Enemy, spot: Spot): Intent;
  /** Runs on every tick, whatever it is doing. */
  live?(enemy: Enemy): void;
}
