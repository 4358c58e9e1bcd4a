// All in a camp that is only there to be looked at: the tent, the fire, the bunting, rugs and the pedlar's stall.
import { type Box, boxAround, footOf, overlaps, padded } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import type { Offer } from '../engine/world';
import {
  baggagePicture,
  BUNTING,
  buntingPicture,
  hearthPicture,
  polePicture,
  rugPicture,
  STALL,
  stallPicture,
  tentPicture,
} from '../generation/art/pictures/campPictures';
import { Depth } from './depths';
import { named } from './figures';
import { drawBlaze } from './fireView';
import type { Frame } from './frame';

const tent = named('tent', tentPicture);
const hearth = named('hearth', hearthPicture);
const bunting = named('bunting', buntingPicture);
const pole = named('pole', polePicture);
const stall = named('stall', stallPicture);
const baggage = named('baggage', baggagePicture);
const rug = named('rug', rugPicture);

/** px from the fire to the tent, and that the fire lights. */
const TENT_BACK = 104;
const FIRELIGHT = 6 * BLOCK;

/** Spans of bunting differ in where their colours start. */
const PATTERNS = 2;

export function drawCamp(frame: Frame): void {
  const { game, sprites, view } = frame;
  const { camp, offers } = game.world;
  if (!camp) return;
  const { x, y } = footOf(camp.fire);
  const depth = Depth.Prop;
  const shop = offers.filter(({ price }) => price > 0);
  const doors = spanOf(offers.filter(({ ware }) => ware.sort === 'door'));

  drawBunting(frame, x - TENT_BACK, doors.x - 2 * BLOCK, y);
  sprites.put(tent(), { x: x - TENT_BACK, y, depth });
  if (overlaps({ x, y, width: 0, height: 0 }, padded(view, FIRELIGHT)))
    drawBlaze(frame, { x, y: y - 8 }, FIRELIGHT);
  sprites.put(hearth(), { x, y, depth });

  if (shop.length > 0) {
    // The pedlar has a bay too, before the wares.
    const { x: first, width } = spanOf(shop);
    const left = first - 1.5 * STALL.bay;
    sprites.put(stall(Math.round(width / STALL.bay) + 2), { x: left, y, depth });
    sprites.put(baggage(), { x: left - BLOCK / 2, y, depth });
  }
  const wares = offers.filter(({ ware, group }) => group && ware.sort !== 'door');
  for (const group of new Set(wares.map((it) => it.group))) {
    const { x: first, width } = spanOf(wares.filter((it) => it.group === group));
    sprites.put(rug(width + 2 * BLOCK), { x: first + width / 2, y, depth });
  }
}

/** From the foot of the first to that of the last. */
export function spanOf(offers: readonly Pick<Offer, 'place'>[]): Box {
  return boxAround(offers.map(({ place }) => footOf(place)));
}

function drawBunting({ sprites }: Frame, from: number, to: number, y: number): void {
  const spans = Math.round((to - from) / BUNTING.span);
  const [pitch, depth] = [(to - from) / spans, Depth.Wall];
  for (const span of range(spans + 1)) {
    const x = from + span * pitch;
    if (span < spans)
      sprites.put(bunting(span % PATTERNS), { x, y, scaleX: pitch / BUNTING.span, scaleY: 1, depth });
    sprites.put(pole(BUNTING.height), { x, y, depth });
  }
}
