import type { Game } from '../../engine/simulation/newGame';
import { shotsLeft, type Screening } from '../../engine/simulation/interludes';
import { div, el, refiller } from '../../platform/display/elements';
import { legend } from '../legend';
import type { Hands, Panel } from './panel';

export function letterbox(screening: Screening, _game: Game, { buttons, keyNames }: Hands): Panel {
  const words = el('div', { className: 'words', ariaLive: 'polite' });
  const element = div(
    'letterbox surface',
    div(
      'bar top',
      legend(() => [[keyNames.ofAction('confirm', 'pointing') || 'TAP', 'skip']]),
    ),
    div('bar bottom'),
    words,
  );
  element.onpointerdown = () => buttons.perform('confirm');
  const show = refiller(words, ([title, caption]: (string | undefined)[]) =>
    title
      ? [div('title-card', el('h2', {}, title), el('p', {}, caption))]
      : [el('p', { className: 'caption' }, caption)],
  );
  return {
    element,
    update() {
      const [shot] = shotsLeft(screening);
      show([shot?.title, shot?.caption]);
    },
  };
}
