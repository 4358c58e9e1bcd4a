import type Phaser from 'phaser';
import { boxOf, centreOf, distance, overlaps, padded, type Box } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { tilesAround } from '../../engine/simulation/streaming';
import { tilesOnShow } from '../cutsceneCamera';
import type { Looks } from '../looks';
import { TileView } from './tileView';

/** px around the view that must be painted before a tick may run: further than the camera moves in a frame. */
const PAINT_AHEAD = 3 * BLOCK;

/** Keeps the art of exactly the tiles that the simulation has loaded or a cut-scene needs, and paints it a little at a time. */
export class TileViews {
  private views: TileView[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly game: Game,
    private readonly looks: Looks,
    private readonly scale: number,
  ) {}

  get all(): readonly TileView[] {
    return this.views;
  }

  /** Drops the art of unloaded tiles, and makes room for that of new ones. */
  sync(seen: Box): void {
    const { game } = this;
    const wanted = tilesOnShow(this.game, seen);
    for (const view of this.views) if (!wanted.includes(view.tile.index)) view.destroy();
    this.views = wanted.map(
      (index) =>
        this.views.find(({ tile }) => tile.index === index) ??
        new TileView(this.scene, game, this.looks, game.navMap.tile(index), this.scale),
    );
  }

  /** Shows what a secret has opened. */
  repaint(changed: Box): void {
    for (const view of this.views) view.repaint(changed, this.game.navMap.blocks);
  }

  /** The share of what is in view, or about to be, that is painted. */
  progress(view: Box): number {
    const near = this.placesNear(view);
    return Math.min(1, ...this.viewsIn(near).map((it) => progressOf(it, near)));
  }

  /** Whether all within a box is painted. */
  covers(box: Box): boolean {
    return this.viewsIn([box]).every((it) => progressOf(it, [box]) === 1);
  }

  /** Whether the terrain in and around the view is painted, whatever the scenery. */
  hasTerrain(view: Box): boolean {
    const near = this.placesNear(view);
    return this.viewsIn(near).every((it) => it.terrainProgress(near) === 1);
  }

  /** Paints for about so many milliseconds, first what is in view and then what is nearest. */
  paint(view: Box, time: number, isEnough = (): boolean => false): void {
    const deadline = performance.now() + time;
    const near = this.placesNear(view);
    const urgent = this.viewsIn(near);
    // Just after a crossing, new art waits for the old to go, or there would be a tile too many in memory.
    const { state, navMap } = this.game;
    const isCrowded = state.loadedTiles.length > tilesAround(navMap.tile(state.player.tile)).length;
    const due = isCrowded && !state.interlude ? urgent : this.views;
    const remoteness = (it: TileView): number =>
      urgent.includes(it) && progressOf(it, near) < 1
        ? 0
        : distance(centreOf(boxOf(it.tile)), centreOf(view));
    do {
      const next = minBy(
        due.filter(({ isPainted }) => !isPainted),
        remoteness,
      );
      if (!next) return;
      next.paintSome(near);
    } while (performance.now() < deadline && !isEnough());
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
  }

  private placesNear(view: Box): Box[] {
    // A margin above and below the view would always take in the other row of tiles.
    return [padded(view, PAINT_AHEAD, -1), padded(this.game.state.player.body, BLOCK)];
  }

  private viewsIn(places: readonly Box[]): TileView[] {
    return this.views.filter(({ tile }) => places.some((place) => overlaps(boxOf(tile), place)));
  }
}

function progressOf(view: TileView, near: readonly Box[]): number {
  return (view.terrainProgress(near) + view.scenery.progress) / 2;
}
