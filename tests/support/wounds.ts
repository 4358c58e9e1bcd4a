import { distance, overlaps, padded } from '../../src/engine/core/geometry';
import { BLOCK } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { awake } from '../../src/engine/simulation/streaming';
import type { World } from '../../src/engine/world';
import { Camera } from '../../src/objects/camera';

/** Follows a game with the camera that a player has, and notes each wound whose cause that camera did not show. */
export class WoundWatch {
  wounds = 0;
  readonly unseen: string[] = [];
  private camera: Camera;
  private world: World;
  /** The creatures whose latest wind-up was in view at some moment. */
  private readonly forewarned = new Set<string>();

  constructor(private readonly game: Game) {
    [this.world, this.camera] = [game.world, new Camera(game)];
  }

  /** To be called after each tick. */
  look(): void {
    const { game, forewarned } = this;
    const { state, events, blocks } = game;
    // The world and the view in which this tick was played: a fall or a way out cuts them away.
    const [world, view] = [this.world, this.camera.view(1)];
    if (game.world !== world) [this.world, this.camera] = [game.world, new Camera(game)];
    this.camera.tick();

    for (const { name, body, attack } of awake(state, state.enemies)) {
      if (attack?.phase !== 'windUp') continue;
      if (events.some(({ kind, at }) => kind === 'windUp' && distance(at, body.center) < BLOCK / 2))
        forewarned.delete(name);
      if (overlaps(view, body)) forewarned.add(name);
    }
    for (const { by, at } of events.filter(({ kind, who }) => kind === 'hit' && who === 'player')) {
      const machine = blocks.machines.find(({ name }) => name === by);
      const isFromCreature =
        world.enemies.some(({ name }) => name === by) || state.enemies.some(({ name }) => name === by);
      // Whatever else wounds does so by touch, where the player is. A fall out of the Sky ends just below the view.
      const isShown = isFromCreature
        ? forewarned.has(by)
        : overlaps(view, machine?.sweep ?? padded({ ...at, width: 0, height: 0 }, BLOCK));
      this.wounds++;
      if (!isShown)
        this.unseen.push(`${world.seed}, world ${world.stage + 1}, tick ${state.tick}: ${by ?? 'by touch'}`);
    }
  }
}
