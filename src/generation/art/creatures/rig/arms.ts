import { clamp } from '../../../../engine/core/geometry';
import { TURN } from '../../brush';
import { ACTS } from './acts';
import type { Legs } from './legs';
import { toward, type Build, type Joint, type Motion } from './stance';

/** Radians. A blade is drawn from over the shoulder. */
export const SHEATHED = -1.9;
/** The share of the way to its place that a hand covers in a tick. */
const QUICKNESS = { free: 0.35, acting: 0.55 };

/** Hands that the act leaves free swing against the feet, fly up in a fall, and hold on to a wall. */
export function moveHands(
  hands: readonly Joint[],
  motion: Motion,
  legs: Legs,
  { half, tall }: Build,
): Joint[] {
  const { rear, lead, blade = SHEATHED, beat = 0 } = ACTS[motion.act];
  const fall = motion.footing === 'air' ? clamp(motion.moved.y / 9, -0.3, 1) : 0;
  return hands.map((hand, index) => {
    const side = index * 2 - 1;
    const swing = Math.cos(legs.phase * TURN) * legs.pace * side;
    const free =
      motion.footing === 'wall' && index === 1
        ? [17 / half, -0.95]
        : [side * 1.15 + swing * 0.45, 0.7 - fall * 1.3 - Math.max(0, swing * side) * 0.5];
    const held = index === 0 ? rear : lead;
    const [across = 0, down = 0] = held ?? free;
    const wave = Math.sin(motion.acted * beat) * 2.5;
    const goal = { x: across * half + wave * side, y: down * tall - wave, turn: blade };
    return toward(hand, goal, held ? QUICKNESS.acting : QUICKNESS.free);
  });
}
