// Offers and side rooms, as the player meets them: what each shows before it is paid for, and what taking it does.
import { boxOf, centreOf, centreOfCell, footOf, type Place } from '../core/geometry';
import { minBy } from '../core/lists';
import { counted } from '../core/text';
import { BLOCK } from '../core/units';
import type { Game, Terms } from '../definitions';
import type { Room } from '../state';
import type { Offer } from '../world';
import type { Interaction } from './goal';
import { bestow, type Wording, wordsFor } from './wares';

export interface Deal extends Wording, Omit<Terms, 'prize'> {
  place: Place;
  /** One of the two. */
  offer?: Offer;
  room?: Room;
}

/** px across and up from which a deal shows its terms. A room's are shown from further off. */
const SHOWN = { offer: 1.6 * BLOCK, room: 2.5 * BLOCK, height: 1.5 * BLOCK };

/** Enough to tell a run's way, and a bound on what Endless keeps. */
const DOORS_KEPT = 6;

/** The nearest deal that the player stands at. */
export function dealAtHand(game: Game): Deal | undefined {
  const { offers, rooms, player } = game.state;
  const gapTo = ({ place }: Offer | Room): number => Math.abs(footOf(place).x - player.body.center.x);
  const isAt = (it: Offer | Room): boolean =>
    gapTo(it) < ('ware' in it ? SHOWN.offer : SHOWN.room) &&
    Math.abs(footOf(it.place).y - player.body.bottom) < SHOWN.height;
  const nearest = minBy([...offers, ...rooms.filter(({ phase }) => phase === 'waiting')].filter(isAt), gapTo);
  return nearest && ('ware' in nearest ? dealOf(game, nearest) : dealOfRoom(game, nearest));
}

/** A deal, among those that it has to be weighed against. */
export function rivalsOf(game: Game, deal: Deal): Deal[] {
  const group = deal.offer?.group;
  return group ? game.state.offers.filter((it) => it.group === group).map((it) => dealOf(game, it)) : [deal];
}

export function dealOf(game: Game, offer: Offer): Deal {
  const { place, ware, price } = offer;
  // Nobody is to walk out on a gift unawares.
  const isOwed = ware.sort === 'door' && game.state.offers.some((it) => it.ware.sort === 'boon');
  return {
    place,
    ...wordsFor(game.content, ware),
    offer,
    embers: price,
    verb: ware.sort === 'door' ? 'go' : price > 0 ? 'buy' : 'take',
    refusal: isOwed ? 'Take a boon first' : shortfall(game, price),
  };
}

function dealOfRoom(game: Game, room: Room): Deal {
  const type = game.content.rooms.get(room.kind);
  const { prize, ...terms } = type.terms(game, room);
  const prizes = prize ?? room.prizes.map((ware) => wordsFor(game.content, ware).title).join(', ');
  return {
    title: type.title,
    ...terms,
    text: [`Prize: ${prizes}`],
    place: room.place,
    room,
    refusal: terms.refusal ?? shortfall(game, terms.embers ?? 0),
  };
}

function shortfall({ state: { run } }: Game, embers: number): string | undefined {
  return embers > run.embers ? `${counted(embers - run.embers, 'ember')} short` : undefined;
}

export function deals(game: Game): Interaction[] {
  const deal = game.state.player.grounded ? dealAtHand(game) : undefined;
  return deal?.verb
    ? [{ verb: deal.verb, box: boxOf(deal.place), isDeal: true, act: () => accept(game, deal) }]
    : [];
}

function accept(game: Game, { place, offer, room, embers = 0, refusal }: Deal): void {
  const { state, events, content } = game;
  const at = centreOfCell(place);
  if (refusal) {
    events.push({ kind: 'refusal', at });
    return;
  }
  state.run.embers -= embers;
  if (embers > 0) events.push({ kind: 'purchase', at });
  if (room) content.rooms.get(room.kind).begin?.(game, room);
  if (offer) take(game, offer);
}

function take(game: Game, offer: Offer): void {
  const { state, events } = game;
  const { player, run } = state;
  const { ware, place, group } = offer;
  const at = centreOf(player.body);
  if (ware.sort === 'weapon') {
    // The old one takes its place, so that both can be tried.
    const old: Offer = { ...offer, price: 0, ware: { sort: 'weapon', weapon: player.weapon } };
    state.offers = state.offers.map((it) => (it === offer ? old : it));
    Object.assign(player, { weapon: ware.weapon, cut: 0, heave: 0, spentShots: 0 });
    events.push({ kind: 'arm', at });
  } else if (ware.sort === 'door') {
    run.route = [...run.route, ware.door].slice(-DOORS_KEPT);
    state.awaitsWorld = true;
    events.push({ kind: 'door', at });
  } else {
    state.offers = state.offers.filter((it) => it !== offer && (!group || it.group !== group));
    bestow(game, ware, place);
  }
}
