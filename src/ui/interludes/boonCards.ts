import { BOONS } from '../../engine/simulation/boons';
import type { BoonChoice } from '../../engine/simulation/interludes';
import type { Game } from '../../engine/simulation/newGame';
import { boonPicture } from '../../generation/art/pictures/emblem';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, el } from '../../platform/display/elements';
import { legend } from '../legend';
import { pick, type PanelServices, type Panel } from './panel';

export function boonCards(choice: BoonChoice, { world }: Game, { buttons, keyNames }: PanelServices): Panel {
  const cards = choice.offer.map((kind, index) =>
    el(
      'li',
      { className: 'card', onpointerup: () => pick(buttons, choice, index) },
      div('emblem', paintPicture(boonPicture(kind), 3)),
      el('h3', {}, BOONS[kind].title),
      el('p', {}, keyNames.fillIn(BOONS[kind].text)),
    ),
  );
  const element = div(
    'veil boons',
    el('h2', {}, choice.source === 'exit' ? `World ${world.stage + 1} cleared!` : 'A reward!'),
    el('p', {}, 'Take one boon. It stays with you to the end.'),
    el('ul', {}, ...cards),
    legend(() => [
      [keyNames.ofDirections('left', 'right'), 'choose'],
      [keyNames.ofAction('confirm', 'pointing'), 'take'],
    ]),
  );
  const update = (): void =>
    cards.forEach((card, index) => (card.ariaCurrent = String(index === choice.selected)));
  return { element, update };
}
