import type Phaser from 'phaser';
import { boxOf, centreOf, distance, overlaps, padded, type Box } from '../../core/geometry';
import { minBy } from '../../core/lists';
import { BLOCK } from '../../core/units';
import type { Game } from '../../simulation/game';
import { tilesOnShow } from '../framing';
import { TileView } from './tileView';

/** px around the view that must be painted before a tick may run: further than the camera moves in a frame. */
const PAINT_AHEAD = 3 * BLOCK;

/** Keeps the art of exactly the tiles that the simulation has loaded or a cut-scene needs, and paints it a little at a time. */
export class TileViews {
  private views: TileView[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly game: Game,
    private readonly scale: number,
  ) {}

  get all(): readonly TileView[] {
    return this.views;
  }

  /** Drops the art of unloaded tiles, and makes room for that of new ones. */
  sync(seen: Box): void {
    const { world, atlas } = this.game;
    const wanted = tilesOnShow(this.game, seen);
    for (const view of this.views) if (!wanted.includes(view.tile.index)) view.destroy();
    this.views = wanted.map(
      (index) =>
        this.views.find(({ tile }) => tile.index === index) ??
        new TileView(this.scene, world, atlas.blocks, atlas.tile(index), this.scale),
    );
  }

  /** Shows what a secret has opened. */
  repaint(changed: Box): void {
    for (const view of this.views) view.repaint(changed, this.game.atlas.blocks);
  }

  /** The tiles that are in view, or about to be. */
  around(view: Box): TileView[] {
    const { body } = this.game.state.player;
    // A margin above and below the view would always take in the other row of tiles.
    const near = [padded(view, PAINT_AHEAD, -1), padded(body, BLOCK)];
    return this.views.filter(({ tile }) => near.some((box) => overlaps(boxOf(tile), box)));
  }

  /** Paints for about so many milliseconds, first what is in view and then what is nearest. */
  paint(view: Box, time: number): void {
    const deadline = performance.now() + time;
    const urgent = this.around(view);
    const remoteness = (it: TileView): number =>
      urgent.includes(it) ? 0 : distance(centreOf(boxOf(it.tile)), centreOf(view));
    do {
      const next = minBy(
        this.views.filter(({ progress }) => progress < 1),
        remoteness,
      );
      if (!next) return;
      next.paintSome();
    } while (performance.now() < deadline);
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
  }
}
