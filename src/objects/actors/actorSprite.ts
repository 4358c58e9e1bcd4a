import Phaser from 'phaser';
import type { Point } from '../../engine/core/geometry';
import type { Game } from '../../engine/definitions';
import type { GameEvent } from '../../engine/events';
import type { Actor } from '../../engine/state';
import type { Particles } from '../effects/particles';
import type { Frame } from '../frame';

/** What a sprite needs to move on by a tick. */
export interface TickContext {
  game: Game;
  time: number;
  particles: Particles;
}

/**
 * Shows an actor. Its `body` is the one that the simulation steps, and it only ever reads it:
 * it belongs to no physics world or group, as those would write to the body.
 */
export abstract class ActorSprite<Shown extends Actor = Actor> extends Phaser.Physics.Arcade.Sprite {
  /** Where in the world a creature's feet were last drawn, in canvas pixels. */
  feet: Point | null = null;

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

  tick?(context: TickContext): void;

  react?(event: GameEvent, time: number): void;

  override destroy(fromScene?: boolean): void {
    // Phaser would disable the body along with the sprite.
    this.body = null;
    super.destroy(fromScene);
  }
}

/** Where the last frame showed an actor's feet, if it did. */
export function feetOnShow(scenes: readonly Phaser.Scene[], { body }: Actor): Point | null {
  const shown = scenes.filter(({ cameras }) => cameras.main.visible).flatMap(({ children }) => children.list);
  const sprite = shown.find((it) => it.body === body);
  return sprite instanceof ActorSprite && sprite.visible ? sprite.feet : null;
}
