import { titleOf, type Launch } from '../launch/launch';
import { div, el } from './elements';

export function loadingPanel({ mode, seed }: Launch): {
  element: HTMLElement;
  report(done: number, doing: string): void;
} {
  const bar = el('progress', { max: 1, value: 0, ariaLabel: 'Loading' });
  const caption = el('p', { className: 'dim' }, 'Building the world');
  return {
    element: div(
      'loading',
      el('p', { className: 'dim' }, titleOf(mode)),
      el('h2', { dir: 'auto' }, seed),
      bar,
      caption,
    ),
    report(done, doing) {
      bar.value = done;
      caption.textContent = doing;
    },
  };
}
