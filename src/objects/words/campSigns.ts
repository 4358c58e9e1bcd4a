import { centreOf, clamp } from '../../engine/core/geometry';
import { dealAtHand } from '../../engine/simulation/deals';
import type { Offer } from '../../engine/world';
import { WHITE } from '../../generation/art/colour';
import { WANTED } from '../../generation/art/gameplayColours';
import { spanOf } from '../campView';
import { Depth } from '../depths';
import { figures } from '../figures';
import type { Frame } from '../frame';
import { Rank } from './labels';

/** px above the floor of the words over wares and over doors, and from the view's edge of an arrow to what is beyond it. */
const HEIGHT = { wares: 100, doors: 182 };
const INSET = 30;

/** Says what each row of things is for, and points to what has to be done next. A card says it better, once there is one. */
export function drawCampSigns(frame: Frame): void {
  const { game, labels, view, time } = frame;
  if (dealAtHand(game)) return;
  const rowOf = (sort: Offer['ware']['sort']): Offer[] =>
    game.state.offers.filter(({ ware, group }) => group && ware.sort === sort);
  const [weapons, boons, doors] = [rowOf('weapon'), rowOf('boon'), rowOf('door')];
  const isOwed = boons.length > 0;
  if (weapons.length > 0 && isOwed) {
    const { x, y } = centreOf(spanOf(weapons));
    labels.add({ x, y: y - HEIGHT.wares, text: 'Try a weapon', colour: WHITE, rank: Rank.Sign });
  }

  const { x, y } = centreOf(spanOf(isOwed ? boons : doors));
  const shownAt = clamp(x, view.x + INSET, view.x + view.width - INSET);
  const bob = Math.sin(time / 8) * 4;
  const style = { depth: Depth.Marker, rank: Rank.Marker, colour: WANTED };
  if (shownAt === x) {
    const text = isOwed ? 'Take one boon' : doors.length > 1 ? 'Choose a door' : 'Set out';
    labels.add({ ...style, x, y: y - HEIGHT[isOwed ? 'wares' : 'doors'] + bob / 2, text });
    return;
  }
  const top = y - HEIGHT.doors - INSET;
  const rotation = x < shownAt ? Math.PI : 0;
  labels.put(figures.marker(WANTED), { ...style, x: shownAt + bob, y: top, rotation, isWordless: true });
  labels.add({
    ...style,
    x: shownAt,
    y: top - 20,
    text: isOwed ? 'Boons' : doors.length > 1 ? 'Doors' : 'Door',
  });
}
