import { boxOf, centreOf, distance, overlaps, padded, type Box } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { tilesAround } from '../../engine/simulation/streaming';
import { isFreeform, type Tile } from '../../engine/world';
import type { Display } from '../../platform/display/display';
import { type MuralTexture, paintFor } from '../../platform/display/muralTexture';
import { tilesOnShow } from '../cutsceneCamera';
import { tileLook, type Looks } from '../looks';
import type { SceneryCache } from './sceneryCache';
import { TileView } from './tileView';

/** px around the view that must be painted before a tick may run: further than the camera moves in a frame. */
const PAINT_AHEAD = 3 * BLOCK;

/** Keeps the art of exactly the tiles that the simulation has loaded or a cut-scene needs, and paints it a little at a time. */
export class TileStreamer {
  private views: TileView[] = [];

  constructor(
    private readonly display: Display,
    private readonly game: Game,
    private readonly looks: Looks,
    private readonly sceneries: SceneryCache,
  ) {}

  get all(): readonly TileView[] {
    return this.views;
  }

  /** Drops the art of unloaded tiles, and makes room for that of new ones. */
  sync(seen: Box): void {
    const { game } = this;
    const wanted = tilesOnShow(this.game, seen);
    for (const it of this.views) if (!wanted.includes(it.tile.index)) it.destroy();
    this.views = wanted.map(
      (index) => this.views.find(({ tile }) => tile.index === index) ?? this.viewOf(game.navMap.tile(index)),
    );
    for (const it of this.views) it.follow(seen, game.state.player.body);
    this.sceneries.show(this.views.map(({ look }) => look));
  }

  /** Shows what a secret has opened. */
  repaint(changed: Box): void {
    for (const it of this.views) it.repaint(changed, this.game.navMap.blocks);
  }

  /** The share of what is in view, or about to be, that is painted. */
  progress(view: Box): number {
    const near = this.placesNear(view);
    return Math.min(1, ...this.viewsIn(near).map((it) => paintedShareOf(it, near)));
  }

  /** Whether all within a box is painted. */
  covers(box: Box): boolean {
    return this.viewsIn([box]).every((it) => paintedShareOf(it, [box]) === 1);
  }

  /** Whether the terrain in and around the view is painted, whatever the scenery. */
  hasTerrain(view: Box): boolean {
    const near = this.placesNear(view);
    return this.viewsIn(near).every((it) => it.terrainProgress(near) === 1);
  }

  /** Paints for about so many milliseconds, first what is in view, then what is nearest, and then the next world's scenery. */
  paint(view: Box, time: number, isEnough = (): boolean => false): void {
    const near = this.placesNear(view);
    const urgent = this.viewsIn(near);
    // Just after a crossing, new art waits for the old to go, or there would be a tile too many in memory.
    const { state, navMap } = this.game;
    const isCrowded = state.loadedTiles.length > tilesAround(navMap.tile(state.player.tile)).length;
    const due = isCrowded && !state.interlude && !isFreeform(this.game.world) ? urgent : this.views;
    const remoteness = (it: TileView): number =>
      urgent.includes(it) && paintedShareOf(it, near) < 1
        ? 0
        : distance(centreOf(boxOf(it.tile)), centreOf(view));
    const next = (): MuralTexture | undefined => {
      const unfinished = due.filter((it) => it.nextToPaint(near));
      return minBy(unfinished, remoteness)?.nextToPaint(near) ?? this.sceneries.nextAhead();
    };
    paintFor(time, () => (isEnough() ? undefined : next()));
  }

  destroy(): void {
    for (const it of this.views) it.destroy();
    this.sceneries.show([]);
  }

  private viewOf(tile: Tile): TileView {
    const { display, game, looks, sceneries } = this;
    return new TileView(display, game, looks, tile, sceneries.of(tileLook(looks, game.world, tile)));
  }

  private placesNear(view: Box): Box[] {
    // Where tiles lie in rows, a margin above and below the view would always take in the other row.
    return [
      padded(view, PAINT_AHEAD, isFreeform(this.game.world) ? PAINT_AHEAD : -1),
      padded(this.game.state.player.body, BLOCK),
    ];
  }

  private viewsIn(places: readonly Box[]): TileView[] {
    return this.views.filter(({ tile }) => places.some((place) => overlaps(boxOf(tile), place)));
  }
}

function paintedShareOf(tileView: TileView, near: readonly Box[]): number {
  return (tileView.terrainProgress(near) + tileView.scenery.progress) / 2;
}
