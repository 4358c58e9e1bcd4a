import type { Game } from '../engine/definitions';
import { handicapsOf } from '../engine/simulation/stats';
import type { Backend } from '../platform/display/backend';
import type { Frame } from './frame';
import { Gloom } from './gloom';
import type { Looks } from './looks';

/** Draws the world's twist, and any whose rule a handicap borrows. */
export class TwistView {
  private readonly kinds: ReadonlySet<string>;
  private readonly gloom: Gloom;

  constructor(
    backend: Backend,
    game: Game,
    private readonly looks: Looks,
  ) {
    const { state, world } = game;
    const borrowed = handicapsOf(game, state.run, world.stage).map(({ showsTwist }) => showsTwist);
    this.kinds = new Set([world.twist, ...borrowed].filter((kind) => kind !== undefined));
    this.gloom = new Gloom(backend);
  }

  draw(frame: Frame): void {
    for (const kind of this.kinds) this.looks.twists.get(kind).draw?.(frame, this.gloom);
  }

  destroy(): void {
    this.gloom.destroy();
  }
}
