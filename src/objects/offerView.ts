// Wares on their stands and doors, in a camp or in a side room.
import { footOf, isSamePlace } from '../engine/core/geometry';
import { dealAtHand, dealOf } from '../engine/simulation/deals';
import type { Door, Offer, Ware } from '../engine/world';
import { WHITE } from '../generation/art/colour';
import { DANGER, WANTED } from '../generation/art/gameplayColours';
import { grillePicture, priceTagPicture, standPicture } from '../generation/art/pictures/offerPictures';
import { Depth } from './depths';
import { figures, named } from './figures';
import { type Frame, isNear } from './frame';
import type { Looks } from './looks';
import { motes, swell } from './motion';
import { doorFigure, wareFigure } from './wareFigures';

/** px above the floor at which a ware floats, clear of the player's head, and by which the one at hand is lifted. */
const FLOAT = { height: 62, lift: 14 };

const stand = named('stand', standPicture);
const priceTag = named('price', priceTagPicture);
const grille = named('grille', grillePicture);

export function drawOffers(frame: Frame, looks: Looks): void {
  const { game, sprites } = frame;
  const { offers, interlude } = game.state;
  const atHand = interlude ? undefined : dealAtHand(game)?.offer;
  // A camp's stands stay when they are empty.
  const laidOut = (offer: Offer): Offer =>
    game.world.offers.find((it) => isSamePlace(it.place, offer.place)) ?? offer;
  for (const { place, ware, price } of new Set([...game.world.offers, ...offers.map(laidOut)]))
    if (ware.sort !== 'door' && isNear(frame, place))
      sprites.put(stand(price > 0), { ...footOf(place), depth: Depth.Prop });

  for (const offer of offers) {
    const { ware, place } = offer;
    // A door is put up even out of view, so that it is painted as the camp opens and not in mid-stride.
    if (ware.sort === 'door') drawDoor(frame, looks, offer, ware.door, offer === atHand);
    else if (isNear(frame, place)) drawWare(frame, looks, offer, ware, offer === atHand);
  }
}

function drawWare(frame: Frame, looks: Looks, { place, price }: Offer, ware: Ware, isAtHand: boolean): void {
  const { game, sprites, time } = frame;
  const { x, y: floor } = footOf(place);
  const y = floor - FLOAT.height - (isAtHand ? FLOAT.lift : 0) + Math.sin(time / 18 + place.column) * 2.5;
  if (isAtHand)
    sprites.put(figures.rays(WANTED), {
      x,
      y,
      scaleX: 0.7,
      rotation: frame.comfort.motion ? time / 90 : 0,
      depth: Depth.Prop,
    });
  else sprites.put(figures.glow(WHITE, 44), { x, y, alpha: 0.7, depth: Depth.Prop });
  sprites.put(wareFigure(looks, ware), { x, y, depth: Depth.Item });

  if (price > 0)
    sprites.put(priceTag(price, price <= game.state.run.embers), { x, y: floor + 7, depth: Depth.Tag });
}

function drawDoor(frame: Frame, looks: Looks, offer: Offer, door: Door, isAtHand: boolean): void {
  const { game, sprites, time } = frame;
  const { x, y } = footOf(offer.place);
  const [light, depth] = [door.biome ? WANTED : DANGER, Depth.Prop];
  const isShut = !!dealOf(game, offer).refusal;
  const alpha = isAtHand ? 1 : 0.55 + 0.1 * Math.sin(time / 24);
  if (!isShut || !door.biome)
    sprites.put(figures.light(light, 60), { x, y: y - 70, scaleX: 2.4, alpha, depth });
  sprites.put(doorFigure(looks, game.world, door), { x, y, depth });
  if (isShut) sprites.put(grille(), { x, y, depth });
  else
    for (const { age, stray } of motes(time + door.index * 31, isAtHand ? 8 : 4, 100))
      sprites.put(figures.spark(light), {
        x: x + stray * 30,
        y: y - age * 100,
        scaleX: 0.6 * swell(age),
        depth,
      });
}
