import Phaser from 'phaser';
import type { GameEvent } from '../simulation/events';
import type { Actor } from '../simulation/state';
import type { Frame } from './frame';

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
    scene.add.existing(this);
  }

  abstract draw(frame: Frame): void;

  /** Told of the events that name its actor. */
  react?(event: GameEvent, time: number): void;

  override destroy(fromScene?: boolean): void {
    // Phaser would disable the body along with the sprite.
    this.body = null;
    super.destroy(fromScene);
  }
}
