import { lerp, type Point } from '../../../../engine/core/geometry';
import { range } from '../../../../engine/core/lists';
import type { Joint, Motion } from './stance';

export const SCARF = { links: 5, link: 6.2 };

/** The share of the difference from the link before it that a link makes up in a tick. */
const SUPPLENESS = 0.62;
/** How many times its length it gains at full heat. */
const GROWTH = 2;
/** px above the floor at which it lies. */
const FLOOR = 3;

/** A chain. The wind turns its first link, and each of the others follows the one before, a little late. */
export class Scarf {
  private pulls: Point[];

  constructor(facing: number) {
    this.pulls = range(SCARF.links).map(() => ({ x: -facing, y: 0.5 }));
  }

  /** Gives the ends of its links, from the knot on. */
  trail(knot: Point, { moved, facing, footing, time }: Motion, heat: number): Joint[] {
    const gust = Math.min(1, Math.hypot(moved.x, moved.y) / 5);
    const flutter = lerp(Math.sin(time * 0.13) * 0.45, Math.sin(time * 0.55) * 3, gust);
    let ahead = { x: -facing - moved.x * 0.35, y: 0.25 - gust * 0.7 - moved.y * 0.4 + flutter };
    this.pulls = this.pulls.map((pull) => {
      const next = { x: lerp(pull.x, ahead.x, SUPPLENESS), y: lerp(pull.y, ahead.y, SUPPLENESS) };
      ahead = pull;
      return next;
    });

    let { x, y } = knot;
    const ends = this.pulls.map((pull) => {
      const share = (SCARF.link * (1 + GROWTH * heat)) / Math.max(0.5, Math.hypot(pull.x, pull.y));
      x += pull.x * share;
      y = Math.min(y + pull.y * share, footing === 'ground' ? -FLOOR : Infinity);
      return { x, y, turn: 0 };
    });
    return [{ ...knot, turn: 0 }, ...ends];
  }
}
