import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import type { Backend } from '../platform/display/backend';
import type { Frame } from './frame';
import { Gloom } from './gloom';
import type { Looks } from './looks';

/** Draws the world's twist. A handicap may borrow another's rule, and that one is known by its effects. */
export class TwistView {
  private readonly kinds: Set<string>;
  private readonly gloom: Gloom;

  constructor(
    backend: Backend,
    { world: { twist } }: Game,
    private readonly looks: Looks,
  ) {
    this.kinds = new Set(twist ? [twist] : []);
    this.gloom = new Gloom(backend);
  }

  react(event: GameEvent): void {
    if (event.kind !== 'effect') return;
    for (const { kind, effects } of this.looks.twists.all) if (effects?.[event.effect]) this.kinds.add(kind);
  }

  draw(frame: Frame): void {
    for (const kind of this.kinds) this.looks.twists.get(kind).draw?.(frame, this.gloom);
  }

  destroy(): void {
    this.gloom.destroy();
  }
}
