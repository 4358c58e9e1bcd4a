import type { Game } from '../../engine/definitions';
import type { BoonChoice } from '../../engine/state';
import { boonPicture } from '../../generation/art/pictures/emblem';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, el } from '../../platform/display/elements';
import { legend } from '../legend';
import { pick, type Panel, type PanelServices } from './panel';

const HEADINGS: Readonly<Record<BoonChoice['source'], string>> = {
  exit: 'World cleared!',
  villager: 'With thanks',
  room: 'Your prize',
  shop: 'Take your pick',
};

export function boonCards(
  choice: BoonChoice,
  { content }: Game,
  { buttons, keyNames, looks }: PanelServices,
): Panel {
  const cards = choice.offer.map((kind, index) =>
    el(
      'li',
      { className: 'card', onpointerup: () => pick(buttons, choice, index) },
      div('emblem', paintPicture(boonPicture(looks.boons.get(kind)), 3)),
      el('h3', {}, content.boons.get(kind).title),
      el('p', {}, keyNames.fillIn(content.boons.get(kind).text)),
    ),
  );
  const element = div(
    'veil boons',
    el('h2', {}, HEADINGS[choice.source]),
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
