import type { KeyNames } from '../input/keyNames';
import type { Game } from '../simulation/game';
import { shotsLeft, type Screening } from '../simulation/interludes/cutscene';
import { div, el, keyHint, refiller } from './elements';
import type { Panel } from './interludes';

export function letterbox(screening: Screening, _game: Game, keyNames: KeyNames): Panel {
  const words = el('div', { className: 'words', ariaLive: 'polite' });
  const element = div(
    'letterbox',
    div('bar top', keyHint(keyNames.ofAction('confirm'), 'skip')),
    div('bar bottom'),
    words,
  );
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
