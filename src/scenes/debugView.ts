import {
  boxOf,
  footOf,
  lerp,
  overlaps,
  padded,
  type Box,
  type Place,
  type Point,
} from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Link } from '../engine/routes/routes';
import { guide } from '../engine/simulation/quests';
import { awake } from '../engine/simulation/streaming';
import { bar, polygon } from '../generation/art/brush';
import type { Pen } from '../generation/art/picture';
import type { Frame } from '../objects/frame';
import type { WorldView } from '../objects/worldView';
import { div, el } from '../platform/display/elements';
import { DEBUG_KEYS } from '../platform/input/bindings';
import type { Services } from '../play/services';

/** px/ms */
const PAN_SPEED = 0.9;

/** While it is open, the game stands still unless its run key is held, and the arrows move the camera. */
export class DebugView {
  private readonly text = el('pre', { className: 'debug', hidden: true });
  /** It has no pixels while it is shut. */
  private readonly canvas = el('canvas', { className: 'debug-lines', width: 0, height: 0 });
  readonly element = div('', this.canvas, this.text);
  isOpen = false;
  private frameTime = 0;

  constructor(private readonly services: Services) {}

  get holdsGame(): boolean {
    return this.isOpen && !this.services.buttons.wasDown(DEBUG_KEYS.run);
  }

  get takenKeys(): RegExp | undefined {
    return this.isOpen ? /^Arrow/ : undefined;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.text.hidden = !this.isOpen;
    this.canvas.width = 0;
  }

  close(): void {
    if (this.isOpen) this.toggle();
  }

  /** Says whether the camera was moved. */
  pan(worldView: WorldView, elapsed: number): boolean {
    const { buttons } = this.services;
    const step = (less: string, more: string): number =>
      (Number(buttons.isDown(more)) - Number(buttons.isDown(less))) * PAN_SPEED * elapsed;
    const way = { x: step('ArrowLeft', 'ArrowRight'), y: step('ArrowUp', 'ArrowDown') };
    if (this.isOpen) worldView.camera.panBy(way);
    else worldView.camera.stopPanning();
    return this.isOpen && (way.x !== 0 || way.y !== 0);
  }

  draw(frame: Frame, elapsed: number): void {
    this.frameTime = lerp(this.frameTime || elapsed, elapsed, 0.1);
    if (!this.isOpen) return;
    const { view, sprites } = frame;
    const { scale, scroll } = sprites;
    const size = { width: view.width * scale, height: view.height * scale };
    const pen = Object.assign(this.canvas, size).getContext('2d');
    pen?.setTransform(scale, 0, 0, scale, -scroll.x, -scroll.y);
    if (pen) drawDebug(pen, frame);

    const { keyNames } = this.services;
    const { tick, player, loadedTiles } = frame.game.state;
    this.text.textContent = [
      'DEBUG VIEW',
      `Tick ${tick}   Frame ${this.frameTime.toFixed(1)} ms`,
      `Player ${player.body.x.toFixed(1)}, ${player.body.y.toFixed(1)}`,
      `Tile ${player.tile}   Loaded ${loadedTiles.join(' ')}`,
      `Hold ${keyNames.of(DEBUG_KEYS.run)} to run. Arrows pan.`,
      `${keyNames.of(DEBUG_KEYS.toggle)} leaves this view.`,
    ].join('\n');
  }
}

const COLOURS = {
  tile: '#5df',
  link: '#ffffff4d',
  reachable: '#6f8',
  unreachable: '#f55',
  route: '#ffe14d',
  body: '#ff4dff',
};

/** Draws the loaded tiles, the routes in view, the way to the nearest goal and every body. */
function drawDebug(pen: Pen, { game, view }: Frame): void {
  const { state, navMap } = game;
  const inStyle = (lineWidth: number, strokeStyle: string): void =>
    void Object.assign(pen, { lineWidth, strokeStyle });
  const outline = ({ x, y, width, height }: Box): void => pen.strokeRect(x, y, width, height);
  const line = (from: Point, to: Point): void => pen.stroke(polygon([from, to]));
  const link = ({ from, to }: Link): void => line(above(from), above(to));

  inStyle(4, COLOURS.tile);
  for (const index of state.loadedTiles) outline(padded(boxOf(navMap.tile(index)), -2));

  const spots = navMap.routes.spots.filter((spot) => overlaps(boxOf(spot), view));
  inStyle(1, COLOURS.link);
  for (const spot of spots) spot.out.forEach(link);
  for (const spot of spots) {
    const { x, y } = above(spot);
    bar(pen, x - 3, y - 3, 6, 6, navMap.reachable.has(spot) ? COLOURS.reachable : COLOURS.unreachable);
  }
  inStyle(4, COLOURS.route);
  guide(game)?.route.forEach(link);

  inStyle(2, COLOURS.body);
  for (const { body } of [state.player, ...awake(state, state.enemies), ...awake(state, state.items)]) {
    const { center, velocity } = body;
    outline(body);
    line(center, { x: center.x + velocity.x / 10, y: center.y + velocity.y / 10 });
  }
}

function above(place: Place): Point {
  const { x, y } = footOf(place);
  return { x, y: y - BLOCK / 4 };
}
