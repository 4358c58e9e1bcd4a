// What a pilot takes of the things on offer. Each seed gives it tastes of its own, so a survey plays many builds.
import { minBy } from '../engine/core/lists';
import { stream } from '../engine/core/random';
import type { Game, Goal } from '../engine/definitions';
import { goalAt } from '../engine/simulation/goal';
import type { Offer, Weapon } from '../engine/world';
import type { Skill } from './skill';

/** Points by which a seed may move a liking, either way. */
const WHIM = 2.5;

/** Likings: of a weapon's property, of a pick of boons, and of whatever else is free. */
const LIKING = { property: 3, choice: 8, gift: 1 };

/** It has new wares brought out if it would then still have so many times their price. */
const RESTOCK_MARGIN = 6;

function taste({ world }: Game, kind: string, liking = 0): number {
  return liking + stream(world.seed, 'taste', kind).between(-WHIM, WHIM);
}

export function likingForBoon(game: Game, boon: string): number {
  return taste(game, boon, game.content.boons.get(boon).liking);
}

function likingForWeapon(game: Game, { base, property }: Weapon): number {
  const plain = taste(game, base, game.content.weapons.get(base).liking);
  return property ? plain + taste(game, property, LIKING.property) : plain;
}

/** At 0 or less, it is not wanted. */
function likingFor(game: Game, ware: Offer['ware']): number {
  const { content, state } = game;
  switch (ware.sort) {
    case 'boon':
      return WHIM + likingForBoon(game, ware.boon);
    case 'weapon':
      return likingForWeapon(game, ware.weapon) - likingForWeapon(game, state.player.weapon);
    case 'pickup':
      return content.pickups.get(ware.prize.kind).liking ?? 0;
    case 'choice':
      return LIKING.choice;
    case 'restock':
      return LIKING.gift;
    case 'door': {
      const { twist, prize } = ware.door;
      return (
        (twist ? taste(game, twist, content.twists.get(twist).liking) : 0) +
        (prize ? likingFor(game, prize) / 2 : 0)
      );
    }
  }
}

/** The best that its embers will buy, and all that is free and of use, from left to right. */
export function shoppingList(game: Game, { lures }: Skill): Offer[] {
  const { offers, run } = game.state;
  const isConsidered = ({ ware, price }: Offer): boolean =>
    ware.sort === 'boon' ||
    (ware.sort !== 'door' &&
      lures.includes(price > 0 ? 'wares' : ware.sort === 'weapon' ? 'weapon' : 'loot'));
  const wanted = offers
    .filter(isConsidered)
    .map((offer) => ({
      offer,
      liking:
        likingFor(game, offer.ware) + (offer.price === 0 && offer.ware.sort === 'pickup' ? LIKING.gift : 0),
    }))
    .filter(({ liking }) => liking > 0)
    .sort((a, b) => b.liking - a.liking);
  const list: Offer[] = [];
  let embers = run.embers;
  for (const { offer } of wanted) {
    const { price, group, ware } = offer;
    const isDear = price * (ware.sort === 'restock' ? RESTOCK_MARGIN : 1) > embers;
    if (isDear || (group && list.some((it) => it.group === group))) continue;
    embers -= price;
    list.push(offer);
  }
  return list.sort((a, b) => a.place.column - b.place.column);
}

/** In a camp: the next thing on its list, and then the door that it likes best. */
export function campGoal(game: Game, skill: Skill): Goal | undefined {
  const doors = game.state.offers.filter(({ ware }) => ware.sort === 'door');
  const next = shoppingList(game, skill)[0] ?? minBy(doors, ({ ware }) => -likingFor(game, ware));
  return next && goalAt('operate', next.place);
}
