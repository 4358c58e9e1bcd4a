import { clamp, footOf } from '../core/geometry';
import type { Action } from '../core/input';
import { BLOCK } from '../core/units';
import { INTRO_LESSONS } from '../generation/world/intro';
import type { KeyNames } from '../input/keyNames';
import { Depth } from './depths';
import { figures } from './figures';
import type { Frame } from './frame';

/** px from the player at which a lesson appears, and at which one that is passed has faded. */
const NEAR = 8 * BLOCK;
const FAR = 11 * BLOCK;
const ENTRANCE_TICKS = 16;

/** The Intro's words, which spring up in the world as the player comes to them. */
export class Lessons {
  private readonly appearedAt = new Map<string, number>();

  constructor(private readonly keyNames: KeyNames) {}

  draw({ game, stickers, time }: Frame): void {
    for (const { place, text } of INTRO_LESSONS) {
      const { x, y } = footOf(place);
      const gap = Math.abs(x - game.state.player.body.center.x);
      if (gap < NEAR && !this.appearedAt.has(text))
        this.appearedAt.set(text, time > 0 ? time : -ENTRANCE_TICKS);
      const age = time - (this.appearedAt.get(text) ?? Infinity);
      if (age < 0 || gap > FAR) continue;

      const entering = 1 - Math.min(1, age / ENTRANCE_TICKS);
      const words = text.replace(/\{(\w+)\}/g, (_, action: Action) => `[${this.keyNames.ofAction(action)}]`);
      stickers.put(figures.label(words, 16), {
        x,
        y: y + entering ** 2 * 30 + Math.sin(time / 22 + x) * 2,
        scaleX: 1 + Math.sin(entering * Math.PI) * 0.12,
        alpha: (1 - entering) * clamp((FAR - gap) / (FAR - NEAR), 0, 1),
        depth: Depth.Lesson,
      });
    }
  }
}
