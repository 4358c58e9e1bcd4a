import { distance, lerp } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Footprint } from '../play/ghost';
import { Depth } from './depths';
import { figures } from './figures';
import type { Frame } from './frame';

export function drawGhost(
  { game, between, stickers, labels }: Frame,
  [before, now]: [Footprint, Footprint],
): void {
  const from = distance(before, now) > BLOCK ? now : before;
  const feet = { x: lerp(from.x, now.x, between), y: lerp(from.y, now.y, between) };
  const figure = figures.creature({
    seed: game.world.seed,
    kind: 'player',
    elite: false,
    health: 1,
    pose: now.pose,
  });
  stickers.put(figure, { ...feet, scaleX: now.facing, alpha: 0.4, depth: Depth.Shadow });
  labels.add({ x: feet.x, y: feet.y - 46, text: 'Your best', size: 10, rank: -1 });
}
