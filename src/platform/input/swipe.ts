import type { Point } from '../../engine/core/geometry';
import type { Direction } from '../../engine/core/input';

/** Screen px that a finger or the mouse must travel. */
const SWIPE_LENGTH = 24;

/** Reports one swipe for each touch or drag, as soon as it is long enough. */
export function onSwipe(element: HTMLElement, listener: (direction: Direction) => void): void {
  const starts = new Map<number, Point>();
  element.onpointerdown = ({ pointerId, x, y }) => starts.set(pointerId, { x, y });
  element.onpointerup = element.onpointerleave = ({ pointerId }) => starts.delete(pointerId);
  element.onpointermove = ({ pointerId, x, y }) => {
    const start = starts.get(pointerId);
    if (!start) return;
    const [across, down] = [x - start.x, y - start.y];
    if (Math.hypot(across, down) < SWIPE_LENGTH) return;
    starts.delete(pointerId);
    if (Math.abs(across) > Math.abs(down)) listener(across < 0 ? 'left' : 'right');
    else listener(down < 0 ? 'up' : 'down');
  };
}
