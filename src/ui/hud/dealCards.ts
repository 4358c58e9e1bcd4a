import { footOf } from '../../engine/core/geometry';
import { type Deal, dealAtHand, rivalsOf } from '../../engine/simulation/deals';
import { interactionAt } from '../../engine/simulation/interactions';
import type { Picture } from '../../generation/art/picture';
import { boonPicture } from '../../generation/art/pictures/emblem';
import { emberPicture } from '../../generation/art/pictures/firePictures';
import { fitted } from '../../generation/art/pictures/parts';
import type { Frame } from '../../objects/frame';
import { wareFigure } from '../../objects/wareFigures';
import { paintPicture } from '../../platform/display/canvasPainter';
import { div, el, refiller, span } from '../../platform/display/elements';
import type { Services } from '../../play/services';
import { keyCap } from '../legend';

/** px across of a card's picture. */
const PICTURE_SIZE = 56;

/** The share of the view's height below which a deal leaves no room for cards under it. */
const LOW = 0.72;

/** All that a card shows. */
interface Card extends Pick<Deal, 'title' | 'text' | 'embers' | 'price' | 'refusal' | 'verb'> {
  /** `near` is read from a step away, and a rival's from further still. */
  standing: 'in-reach' | 'near' | 'rival';
  key: string;
}

/** The terms of what the player stands at, beside those of whatever it has to be weighed against. */
export class DealCards {
  readonly element = el('ul', { className: 'deals', ariaLabel: 'On offer' });
  private deals: Deal[] = [];
  private readonly show = refiller(this.element, (cards: Card[]) =>
    cards.map((card, index) => cardElement(card, this.pictureOf(this.deals[index]))),
  );

  constructor(private readonly services: Services) {}

  get isAloft(): boolean {
    return this.element.classList.contains('aloft');
  }

  update({ game, view }: Frame): void {
    const { keyNames } = this.services;
    const { interlude, outcome, player } = game.state;
    const atHand = interlude || outcome || player.dead ? undefined : dealAtHand(game);
    const standing = atHand && interactionAt(game)?.isDeal ? 'in-reach' : 'near';
    if (atHand) this.element.classList.toggle('aloft', footOf(atHand.place).y > view.y + view.height * LOW);
    this.deals = atHand ? rivalsOf(game, atHand) : [];
    this.show(
      this.deals.map(({ title, text, embers, price, refusal, verb, offer }) => ({
        title,
        text: text.map((line) => keyNames.fillIn(line)),
        embers,
        price,
        refusal,
        verb,
        standing: offer === atHand?.offer ? standing : 'rival',
        key: keyNames.ofAction('use'),
      })),
    );
  }

  private pictureOf({ offer, room }: Partial<Deal> = {}): Picture | undefined {
    const { looks } = this.services;
    if (!offer) return room && looks.rooms.get(room.kind).picture;
    if (offer.ware.sort !== 'door') return wareFigure(looks, offer.ware).picture();
    const { twist } = offer.ware.door;
    return twist ? boonPicture(looks.twists.get(twist)) : undefined;
  }
}

function cardElement(card: Card, picture: Picture | undefined): HTMLElement {
  const { title, text, embers, price, standing } = card;
  const ember = Object.assign(paintPicture(emberPicture(), 2), { role: 'img', ariaLabel: 'Embers' });
  return el(
    'li',
    { className: `deal ${standing}`, ariaCurrent: String(standing !== 'rival') },
    picture && paintPicture(fitted(picture, PICTURE_SIZE), 2),
    div(
      'terms',
      div('heading', el('h3', {}, title), !!embers && span('cost', ember, String(embers)), callToAct(card)),
      price && el('p', { className: 'price' }, `${embers ? '' : 'Price: '}${price}`),
      ...text.map((line) => el('p', {}, line)),
    ),
  );
}

function callToAct({ refusal, verb, key }: Card): HTMLElement | undefined {
  if (refusal) return span('refusal', refusal);
  return verb ? span('call', keyCap(key), verb) : undefined;
}
