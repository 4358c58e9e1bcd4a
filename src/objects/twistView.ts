import type { Game } from '../engine/definitions';
import { handicapsOf } from '../engine/simulation/stats';
import type { Backend } from '../platform/display/backend';
import type { Frame } from './frame';
import { LightMask } from './lightMask';
import type { Looks } from './looks';

/** Draws the world's twist, and any whose rule a handicap borrows. */
export class TwistView {
  private readonly kinds: ReadonlySet<string>;
  private readonly lightMask: LightMask;

  constructor(
    backend: Backend,
    game: Game,
    private readonly looks: Looks,
  ) {
    const { state, world } = game;
    const borrowed = handicapsOf(game, state.run, world.stage).map(({ showsTwist }) => showsTwist);
    this.kinds = new Set([world.twist, ...borrowed].filter((kind) => kind !== undefined));
    this.lightMask = new LightMask(backend);
  }

  draw(frame: Frame): void {
    for (const kind of this.kinds) this.looks.twists.get(kind).draw?.(frame, this.lightMask);
  }

  destroy(): void {
    this.lightMask.destroy();
  }
}
