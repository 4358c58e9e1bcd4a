import { stream } from '../engine/core/random';
import { div, el } from '../platform/display/elements';
import type { Launch } from '../platform/links/launch';
import { titleOf } from '../platform/modes';
import { heroPortrait } from './portrait';

const TIPS = [
  'Hold the jump to go higher.',
  'Enemies wind up before they strike.',
  'Strike downward in the air to bounce.',
  'Green ones flee, but they soon tire.',
  'An item helps only while you hold it.',
  'Two walls face to face can be climbed.',
];

/** `stage` is that of the world that has just been left, if any. */
export function loadingPanel(
  { mode, seed }: Launch,
  stage = -1,
): { element: HTMLElement; report(done: number, doing: string): void } {
  const bar = el('progress', { max: 1, value: 0, ariaLabel: 'Loading' });
  const track = div('track', heroPortrait(seed, 'runner'), bar);
  const caption = el('p', { className: 'dim' }, 'Building the world');
  return {
    element: div(
      'loading',
      el('p', { className: 'dim' }, titleOf(mode)),
      el('h2', { dir: 'auto' }, seed),
      track,
      caption,
      el('p', { className: 'tip' }, stream(seed, 'tip', stage).pick(TIPS)),
    ),
    report(done, doing) {
      bar.value = done;
      track.style.setProperty('--done', String(done));
      caption.textContent = doing;
    },
  };
}
