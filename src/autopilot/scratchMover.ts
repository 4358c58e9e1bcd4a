import { createBody } from '../engine/physics/arcade';
import { CREATURE_SIZE, type Mover } from '../engine/physics/movement';

/** A scratch mover: it is moved in a creature's place, so that looking ahead never touches the game. */
export class ScratchMover {
  private readonly body = createBody(CREATURE_SIZE, { x: 0, y: 0 });

  /** A copy of a mover as it is now. It is good until the next copy, which takes over its body. */
  of(mover: Mover): Mover {
    const { body } = this;
    body.position.copy(mover.body.position);
    body.velocity.copy(mover.body.velocity);
    body.updateCenter();
    // Field by field: a spread would bring the rest of the creature along, and slow `move` for everyone.
    return {
      body,
      facing: mover.facing,
      grounded: mover.grounded,
      groundGrace: mover.groundGrace,
      wall: mover.wall,
      wallGrace: mover.wallGrace,
      sliding: mover.sliding,
      jumpBuffer: mover.jumpBuffer,
      jumping: mover.jumping,
      kick: mover.kick && { ...mover.kick },
      stun: mover.stun,
    };
  }
}
