import type { Point } from '../../engine/core/geometry';
import type { Direction } from '../../engine/core/input';

/** Screen px that a finger or the mouse must travel. */
const SWIPE_LENGTH = 24;

/** Reports one swipe for each touch or drag that starts within an element, as soon as it is long enough. The listener says whether it took it. */
export function onSwipe(
  element: HTMLElement,
  listener: (direction: Direction) => boolean,
  signal?: AbortSignal,
): void {
  const starts = new Map<number, Point>();
  let hasSwiped = false;

  const begin = ({ pointerId, x, y }: PointerEvent): void => {
    starts.set(pointerId, { x, y });
    hasSwiped = false;
  };
  const follow = ({ pointerId, x, y }: PointerEvent): void => {
    const start = starts.get(pointerId);
    if (!start) return;
    const [across, down] = [x - start.x, y - start.y];
    if (Math.hypot(across, down) < SWIPE_LENGTH) return;
    starts.delete(pointerId);
    const isSideways = Math.abs(across) > Math.abs(down);
    hasSwiped = listener(isSideways ? (across < 0 ? 'left' : 'right') : down < 0 ? 'up' : 'down');
  };
  // Chrome would take it for a fling, and spend the next tap on stopping that.
  const dropFling = (move: TouchEvent): void => {
    if (hasSwiped) move.preventDefault();
  };
  // A drag that stays on one button would press it too.
  const dropClick = (click: MouseEvent): void => {
    if (hasSwiped) click.stopPropagation();
    hasSwiped = false;
  };

  element.addEventListener('pointerdown', begin, { signal });
  element.addEventListener('pointermove', follow, { signal });
  element.addEventListener('touchmove', dropFling, { signal, passive: false });
  for (const type of ['pointerup', 'pointerleave'] as const)
    element.addEventListener(type, ({ pointerId }) => starts.delete(pointerId), { signal });
  element.addEventListener('click', dropClick, { signal, capture: true });
}
