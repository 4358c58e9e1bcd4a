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

/** Shows an actor, which it only ever reads. */
export abstract class ActorSprite<Shown extends Actor = Actor> {
  /** Where in the world the last frame drew a creature's feet, in canvas pixels, if it did. */
  feet: Point | null = null;

  constructor(protected readonly actor: Shown) {}

  /** Whether it is still to be shown, though its actor has left the game. */
  get lingers(): boolean {
    return false;
  }

  abstract draw(frame: Frame): void;

  tick?(context: TickContext): void;

  react?(event: GameEvent, time: number): void;
}
