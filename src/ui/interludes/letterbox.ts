import type { Game } from '../../engine/definitions';
import { shotsLeft } from '../../engine/simulation/interludes';
import type { CutscenePlayback } from '../../engine/state';
import { div, el, refiller } from '../../platform/display/elements';
import { legend } from '../legend';
import type { Panel, PanelServices } from './panel';

export function letterbox(
  playback: CutscenePlayback,
  _game: Game,
  { buttons, keyNames }: PanelServices,
): Panel {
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
      const [shot] = shotsLeft(playback);
      show([shot?.title, shot?.caption]);
    },
  };
}
