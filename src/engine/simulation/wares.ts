// What there is to be had in camps and side rooms: the words for it, and what having it does.
import { centreOfCell, isSamePlace, type Place } from '../core/geometry';
import { capitalised } from '../core/text';
import type { Content, Game } from '../definitions';
import type { Door, Offer, Ware } from '../world';
import { offerBoons, takeBoon } from './interludes';
import { award } from './pickups';

export interface Wording {
  title: string;
  /** Lines, in which braces hold an action. */
  text: string[];
}

export function wordsFor(content: Content, ware: Offer['ware']): Wording {
  switch (ware.sort) {
    case 'pickup': {
      const pickup = content.pickups.get(ware.prize.kind);
      return { title: capitalised(pickup.words(ware.prize.count)), text: [pickup.text] };
    }
    case 'weapon': {
      const { name, base, property } = ware.weapon;
      const parts = [content.weapons.get(base), ...(property ? [content.properties.get(property)] : [])];
      return { title: name, text: parts.map(({ text = '' }) => `${text}.`) };
    }
    case 'boon': {
      const { title, text } = content.boons.get(ware.boon);
      return { title, text: [text] };
    }
    case 'choice':
      return { title: 'A boon', text: ['Your pick of three.'] };
    case 'restock':
      return { title: 'New wares', text: ['The pedlar unpacks another shelf.'] };
    case 'door':
      return wordsForDoor(content, ware.door);
  }
}

function wordsForDoor(content: Content, { biome, twist, prize }: Door): Wording {
  if (biome === null) return { title: content.lairDoor.title, text: [content.lairDoor.text] };
  const { title, text } = content.biomes.get(biome);
  const rule = twist === null ? undefined : content.twists.get(twist);
  return {
    title,
    text: [
      rule ? `${rule.title}. ${rule.text}` : text,
      ...(prize ? [`Prize: ${wordsFor(content, prize).title}`] : []),
    ],
  };
}

/** A weapon is laid out at the place, as the player may like their own better. */
export function bestow(game: Game, ware: Ware, place: Place): void {
  const { state, world } = game;
  switch (ware.sort) {
    case 'pickup':
      award(game, ware.prize);
      break;
    case 'weapon':
      state.offers = [...state.offers, { place, ware, price: 0, group: null }];
      break;
    case 'boon':
      takeBoon(game, ware.boon);
      break;
    case 'choice':
      offerBoons(game, world.camp ? 'shop' : 'room');
      break;
    case 'restock': {
      const shelf = world.camp?.shelves[state.restocks++] ?? [];
      const isCleared = (offer: Offer): boolean => shelf.some((it) => isSamePlace(it.place, offer.place));
      state.offers = [...state.offers.filter((offer) => !isCleared(offer)), ...shelf];
      for (const offer of shelf) game.events.push({ kind: 'appear', at: centreOfCell(offer.place) });
      break;
    }
  }
}
