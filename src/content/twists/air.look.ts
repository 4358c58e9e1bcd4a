import { wrap } from '../../engine/core/geometry';
import { Depth } from '../../objects/depths';
import type { Frame } from '../../objects/frame';
import { motes, swell } from '../../objects/motion';
import type { Figure } from '../../platform/display/backend';

const DRIFT = { count: 18, ticks: 260 };

/** Fills the air behind the rock with something that drifts so many px up in its life, so that a twist is felt everywhere. */
export function drawDrift({ sprites, view, time }: Frame, figure: Figure, size: number, rise: number): void {
  for (const { index, age, stray } of motes(time, DRIFT.count, DRIFT.ticks)) {
    // Each keeps its place in the world, and comes round again at the view's other edge.
    const x = stray * view.width + Math.sin(age * 5 + index) * 14;
    const y = (index * 7 * view.height) / DRIFT.count - age * rise;
    sprites.put(figure, {
      x: view.x + wrap(x - view.x, view.width),
      y: view.y + wrap(y - view.y, view.height),
      scaleX: size,
      alpha: swell(age) * 0.7,
      depth: Depth.Wall,
    });
  }
}
