import type Phaser from 'phaser';
import { boxOf, footOf, overlaps, padded, type Box, type Place } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Link } from '../engine/routes/routes';
import { guide } from '../simulation/quests/guide';
import { awake } from '../engine/simulation/streaming';
import type { Frame } from './frame';

const COLOURS = {
  tile: 0x55ddff,
  link: 0xffffff,
  reachable: 0x66ff88,
  unreachable: 0xff5555,
  route: 0xffe14d,
  body: 0xff4dff,
};

/** Draws the loaded tiles, the routes in view, the way to the nearest goal and every body. */
export function drawDebug(pen: Phaser.GameObjects.Graphics, { game, view }: Frame): void {
  const { state, atlas } = game;
  const outline = ({ x, y, width, height }: Box): void => void pen.strokeRect(x, y, width, height);
  const line = ({ from, to }: Link): void => void pen.lineBetween(...above(from), ...above(to));

  pen.lineStyle(4, COLOURS.tile);
  for (const index of state.loadedTiles) outline(padded(boxOf(atlas.tile(index)), -2));

  const spots = atlas.routes.spots.filter((spot) => overlaps(boxOf(spot), view));
  pen.lineStyle(1, COLOURS.link, 0.3);
  for (const spot of spots) spot.out.forEach(line);
  for (const spot of spots) {
    const [x, y] = above(spot);
    pen
      .fillStyle(atlas.reachable.has(spot) ? COLOURS.reachable : COLOURS.unreachable)
      .fillRect(x - 3, y - 3, 6, 6);
  }
  pen.lineStyle(4, COLOURS.route);
  guide(game)?.route.forEach(line);

  pen.lineStyle(2, COLOURS.body);
  for (const { body } of [state.player, ...awake(state, state.enemies), ...awake(state, state.items)]) {
    const { center, velocity } = body;
    outline(body);
    pen.lineBetween(center.x, center.y, center.x + velocity.x / 10, center.y + velocity.y / 10);
  }
}

function above(place: Place): [number, number] {
  const { x, y } = footOf(place);
  return [x, y - BLOCK / 4];
}
