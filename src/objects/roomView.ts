import { boxOf, footOf, overlaps, padded } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Room } from '../engine/state';
import type { Look } from '../generation/art/look';
import { loftPicture } from '../generation/art/pictures/loftPicture';
import { rosettePicture } from '../generation/art/pictures/offerPictures';
import { Depth } from './depths';
import { named } from './figures';
import type { Frame } from './frame';
import type { Looks } from './looks';
import { wareFigure } from './wareFigures';

const loft = named('loft', loftPicture);

/** px above a room's floor at which its prize hangs, and beyond its area that its look may draw. */
const PRIZE_HEIGHT = 122;
const REACH = 4 * BLOCK;

export function drawRooms(frame: Frame, looks: Looks, look: Look): void {
  for (const room of frame.game.state.rooms) {
    const [roomLook, box] = [looks.rooms.get(room.kind), boxOf(room.area)];
    const isNear = overlaps(box, padded(frame.view, REACH));
    if (isNear && roomLook.colour) {
      const wall = loft(room.area.columns, room.area.rows, look.palette.ink.hue, roomLook.colour);
      frame.sprites.put(wall, { x: box.x, y: box.y, depth: Depth.Wall });
      if (room.phase === 'waiting') drawPrize(frame, looks, room);
    }
    if (isNear || room.phase === 'running') roomLook.draw(frame, room, look);
  }
}

/** It can be seen from the way below, before the climb is made. */
function drawPrize({ sprites }: Frame, looks: Looks, { prizes: [prize], place }: Room): void {
  if (!prize) return;
  const { x, y } = footOf(place);
  const ware = wareFigure(looks, prize);
  const rosette = { key: `prize ${ware.key}`, picture: () => rosettePicture(ware.picture()) };
  sprites.put(rosette, { x, y: y - PRIZE_HEIGHT, depth: Depth.Prop });
}
