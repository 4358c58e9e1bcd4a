import type Phaser from 'phaser';
import { boxOf, footOf, lerp, overlaps, padded, type Box, type Place } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Link } from '../engine/routes/routes';
import { guide } from '../engine/simulation/quests';
import { awake } from '../engine/simulation/streaming';
import { Depth } from '../objects/depths';
import type { Frame } from '../objects/frame';
import type { WorldView } from '../objects/worldView';
import { el } from '../platform/display/elements';
import { DEBUG_KEYS } from '../platform/input/bindings';
import type { Services } from '../play/services';

/** px/ms */
const PAN_SPEED = 0.9;

/** While it is open, the game stands still unless its run key is held, and the arrows move the camera. */
export class DebugView {
  readonly element = el('pre', { className: 'debug', hidden: true });
  private readonly pen: Phaser.GameObjects.Graphics;
  isOpen = false;
  private frameTime = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly services: Services,
  ) {
    this.pen = scene.add.graphics().setDepth(Depth.Debug);
  }

  get holdsGame(): boolean {
    return this.isOpen && !this.services.buttons.wasDown(DEBUG_KEYS.run);
  }

  get takenKeys(): RegExp | undefined {
    return this.isOpen ? /^Arrow/ : undefined;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.element.hidden = !this.isOpen;
  }

  close(): void {
    if (this.isOpen) this.toggle();
  }

  /** Says whether the camera was moved. */
  pan(world: WorldView, elapsed: number): boolean {
    const { buttons } = this.services;
    const step = (less: string, more: string): number =>
      (Number(buttons.isDown(more)) - Number(buttons.isDown(less))) * PAN_SPEED * elapsed;
    const way = { x: step('ArrowLeft', 'ArrowRight'), y: step('ArrowUp', 'ArrowDown') };
    if (this.isOpen) world.camera.panBy(way);
    else world.camera.stopPanning();
    return this.isOpen && (way.x !== 0 || way.y !== 0);
  }

  draw(frame: Frame, elapsed: number): void {
    this.pen.clear();
    this.frameTime = lerp(this.frameTime || elapsed, elapsed, 0.1);
    if (!this.isOpen) return;
    drawDebug(this.pen.setScale(frame.sprites.scale), frame);

    const { keyNames } = this.services;
    const { tick, player, loadedTiles } = frame.game.state;
    this.element.textContent = [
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
  tile: 0x55ddff,
  link: 0xffffff,
  reachable: 0x66ff88,
  unreachable: 0xff5555,
  route: 0xffe14d,
  body: 0xff4dff,
};

/** Draws the loaded tiles, the routes in view, the way to the nearest goal and every body. */
function drawDebug(pen: Phaser.GameObjects.Graphics, { game, view }: Frame): void {
  const { state, navMap } = game;
  const outline = ({ x, y, width, height }: Box): void => void pen.strokeRect(x, y, width, height);
  const line = ({ from, to }: Link): void => void pen.lineBetween(...above(from), ...above(to));

  pen.lineStyle(4, COLOURS.tile);
  for (const index of state.loadedTiles) outline(padded(boxOf(navMap.tile(index)), -2));

  const spots = navMap.routes.spots.filter((spot) => overlaps(boxOf(spot), view));
  pen.lineStyle(1, COLOURS.link, 0.3);
  for (const spot of spots) spot.out.forEach(line);
  for (const spot of spots) {
    const [x, y] = above(spot);
    pen
      .fillStyle(navMap.reachable.has(spot) ? COLOURS.reachable : COLOURS.unreachable)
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
