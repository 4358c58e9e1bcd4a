import { paintPicture } from '../display/easel';
import { boonPicture } from '../generation/art/boons';
import type { KeyNames } from '../input/keyNames';
import { BOONS } from '../simulation/boons/boons';
import type { BoonChoice } from '../simulation/interludes/boonChoice';
import { div, el, keyHint } from './elements';

export function boonCards(
  { offer, selected, source }: Omit<BoonChoice, 'ticks'>,
  stage: number,
  keyNames: KeyNames,
): HTMLElement {
  const cards = offer.map((kind, index) =>
    el(
      'li',
      { className: 'card', ariaCurrent: String(index === selected) },
      paintPicture(boonPicture(kind), 3),
      el('h3', {}, BOONS[kind].title),
      el('p', {}, keyNames.fillIn(BOONS[kind].text)),
    ),
  );
  return div(
    'boons',
    el('h2', {}, source === 'exit' ? `World ${stage + 1} cleared!` : 'A reward!'),
    el('p', {}, 'Take one boon. It stays with you to the end.'),
    el('ul', {}, ...cards),
    div(
      'hints',
      keyHint(`${keyNames.ofAction('left')} ${keyNames.ofAction('right')}`, 'choose'),
      keyHint('ENTER', 'take'),
    ),
  );
}
