import Phaser from 'phaser';
import type { GameEvent } from '../simulation/events';
import type { Game } from '../simulation/game';
import type { Actor } from '../simulation/state';
import type { Frame } from './frame';
import type { Particles } from './particles';

/** What a sprite needs to move on by a tick. */
export interface Beat {
  game: Game;
  time: number;
  particles: Particles;
}

/**
 * Shows an actor. Its `body` is the one that the simulation steps, and it only ever reads it:
 * it belongs to no physics world or group, as those would write to the body.
 */
export abstract class ActorSprite<Shown extends Actor = Actor> extends Phaser.Physics.Arcade.Sprite {
  constructor(
    scene: Phaser.Scene,
    protected readonly actor: Shown,
  ) {
    super(scene, 0, 0, '__DEFAULT');
    this.body = actor.body;
    scene.add.existing(this.setVisible(false));
  }

  /** Whether it is still to be shown, though its actor has left the game. */
  get lingers(): boolean {
    return false;
  }

  abstract draw(frame: Frame): void;

  tick?(beat: Beat): void;

  react?(event: GameEvent, time: number): void;

  override destroy(fromScene?: boolean): void {
    // Phaser would disable the body along with the sprite.
    this.body = null;
    super.destroy(fromScene);
  }
}
