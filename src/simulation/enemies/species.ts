import type { Controls } from '../../core/input';
import type { Spot } from '../../physics/routes/routes';
import type { Game } from '../game';
import type { Enemy } from '../state';

/** What an enemy wants of its legs for one tick. */
export interface Intent {
  controls: Controls;
  /** px/s */
  speed: number;
}

/** How one kind of enemy behaves. */
export interface Species {
  /** Asked on every tick in which it stands on a spot, is free to act, and sees the player. */
  react(game: Game, enemy: Enemy, spot: Spot): Intent;
  /** What it does at the end of a wind-up, if not lunge. */
  release?(game: Game, enemy: Enemy): void;
  /** Runs on every tick, whatever it is doing. */
  live?(enemy: Enemy): void;
  /** px/s at which its attack sets off. */
  lungeSpeed: number;
}
