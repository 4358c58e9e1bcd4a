import { at } from '../engine/core/lists';
import { stream } from '../engine/core/random';
import { div, el } from '../platform/display/elements';
import type { Launch } from '../platform/links/launch';
import { isRun, titleOf } from '../platform/modes';
import type { Services } from '../play/services';
import { heroPortrait } from './portrait';

const CLASSIC_TIPS = [
  'Hold the jump to go higher.',
  'Enemies wind up before they strike.',
  'Strike downward in the air to bounce.',
  'Green ones flee, but they soon tire.',
  'An item helps only while you hold it.',
  'Two walls face to face can be climbed.',
];

const ADVENTURE_TIPS = [
  'In the air, a strike turns to the nearest target by itself.',
  'A hit from the air lifts you, and gives your dash back.',
  'Embers count double from a chain of 5.',
  'A wound ends your chain, and its extra embers are lost.',
  'The lanterns are the quicker way, and the richer.',
  'Never strike a spiked back from above.',
  'What hurts you hurts them too.',
  'A door shows its twist and its prize.',
  'A side room tells its price before you pay.',
  'A villager whom you save brings a gift to every camp.',
  'Boons of one colour feed one another.',
  'An errand is paid as soon as it is done.',
];

/** `stage` is that of the world that has just been left, if any. */
export function loadingPanel(
  { mode, seed, hero }: Launch,
  { content, looks }: Pick<Services, 'content' | 'looks'>,
  stage = -1,
): { element: HTMLElement; report(done: number, doing: string): void } {
  const bar = el('progress', { max: 1, value: 0, ariaLabel: 'Loading' });
  const art = isRun(mode) ? looks.heroes.get(hero ?? at(content.heroes.kinds, 0)).art : undefined;
  const track = div('track', heroPortrait(seed, 'runner', art), bar);
  const caption = el('p', { className: 'dim' }, 'Building the world');
  return {
    element: div(
      'loading',
      el('p', { className: 'dim' }, titleOf(mode)),
      el('h2', { dir: 'auto' }, seed),
      track,
      caption,
      el(
        'p',
        { className: 'tip' },
        stream(seed, 'tip', stage).pick(mode === 'classic' ? CLASSIC_TIPS : ADVENTURE_TIPS),
      ),
    ),
    report(done, doing) {
      bar.value = done;
      track.style.setProperty('--done', String(done));
      caption.textContent = doing;
    },
  };
}
