import { seconds } from '../engine/core/units';

/** How well a pilot plays. The lesser ones are there to measure how hard the game is. */
export interface Skill {
  /** Ticks by which its view of enemies and shots lags behind, and after which it notices a leap going wrong. */
  reaction: number;
  /** Ticks by which each press and each release may come late. */
  slip: number;
  /** Whether it only follows the route with the attack key down. */
  mashes: boolean;
  /** What it steps off the way for. */
  lures: readonly ('loot' | 'vault')[];
}

export const SKILLS = {
  perfect: { reaction: 0, slip: 0, mashes: false, lures: ['loot', 'vault'] },
  clumsy: { reaction: seconds(0.25), slip: 3, mashes: false, lures: ['loot'] },
  masher: { reaction: 0, slip: 0, mashes: true, lures: [] },
} as const satisfies Record<string, Skill>;
