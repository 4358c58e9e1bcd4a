import type { Spot } from '../../physics/routes/routes';
import type { Game } from '../game';
import type { Enemy } from '../state';
import type { Intent } from '../travel';
import type { AttackStyle } from './attack';

/** How one kind of walking enemy behaves. The flyer has no use for spots, and goes its own way. */
export interface Species {
  attack: AttackStyle;
  /** Asked on every tick in which it stands on a spot, is free to act, and sees the player. */
  react(game: Game, enemy: Enemy, spot: Spot): Intent;
  /** Runs on every tick, whatever it is doing. */
  live?(enemy: Enemy): void;
}
