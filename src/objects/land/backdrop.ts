import { boxOf, centreOf, overlaps, padded, smoothstep } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { isFreeform, type Tile } from '../../engine/world';
import { comingShots } from '../cutsceneCamera';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import { overshoot, zoomIn } from '../zoom';
import type { TileView } from './tileView';

const FADE_TICKS = seconds(0.7);

/** px past a border that the player goes before the sky changes, so that dithering there changes nothing. */
const COMMITMENT = BLOCK;

/** Depths that one tile's layers may take. */
const STACK = 10;

/** Over the sky, and behind all other scenery. */
export const ON_THE_SKY = Depth.Scenery + STACK + 0.1;

/** Chooses whose scenery stands behind each row of tiles, and fades from one to the next. A world of one biome has one for all. */
export class Backdrop {
  /** By the top row of the tiles. */
  private readonly rows = new Map<number, { tile: Tile; former: Tile | null; fade: number }>();

  constructor(private readonly game: Game) {}

  /** After a cut, the new place has its own scenery at once. */
  tick(views: readonly TileView[], hasCut: boolean): void {
    if (isFreeform(this.game.world)) return;
    const { x } = comingShots(this.game)[0]?.look ?? this.game.state.player.body.center;
    const loaded = views.map(({ tile }) => tile);
    if (hasCut) this.rows.clear();
    const gapTo = (tile: Tile): number => Math.abs(centreOf(boxOf(tile)).x - x) - boxOf(tile).width / 2;

    for (const row of new Set(loaded.map((tile) => tile.row))) {
      const nearest = minBy(
        loaded.filter((tile) => tile.row === row),
        gapTo,
      );
      const shown = this.rows.get(row);
      if (!nearest) continue;
      if (!shown || !loaded.includes(shown.tile)) {
        this.rows.set(row, { tile: nearest, former: null, fade: 1 });
      } else if (shown.fade < 1) {
        shown.fade = Math.min(1, shown.fade + 1 / FADE_TICKS);
      } else if (nearest !== shown.tile && gapTo(shown.tile) > COMMITMENT) {
        this.rows.set(row, { tile: nearest, former: shown.tile, fade: 0 });
      }
    }
  }

  draw(frame: Frame, views: readonly TileView[], growth: number): void {
    if (!isFreeform(this.game.world)) this.drawRows(frame, views, growth);
    else if (views[0]) this.drawSingle(frame, views[0], growth);
  }

  private drawSingle(frame: Frame, { scenery, weather }: TileView, growth: number): void {
    const { view, sprites } = frame;
    scenery.draw(sprites, { offset: { x: view.x * zoomIn(view), y: 0 }, growth, depth: Depth.Scenery });
    weather.draw(frame, Depth.Scenery, growth);
  }

  private drawRows(frame: Frame, views: readonly TileView[], growth: number): void {
    const { view, sprites } = frame;
    for (const { tile, scenery, weather } of views) {
      const shown = this.rows.get(tile.row);
      const box = boxOf(tile);
      const isFading = !!shown && shown.fade < 1 && views.some((other) => other.tile === shown.former);
      const isInView = overlaps({ ...box, x: view.x }, padded(view, 0, -0.5));
      const offset = { x: (centreOf(view).x - centreOf(box).x) * zoomIn(view), y: overshoot(view, tile) };

      if (isInView && tile === shown?.tile) {
        const alpha = isFading ? smoothstep(shown.fade) : 1;
        scenery.draw(sprites, { offset, growth, alpha, depth: Depth.Scenery + STACK });
        weather.draw(frame, Depth.Scenery + STACK, alpha * growth);
      } else if (isInView && isFading && tile === shown.former) {
        scenery.draw(sprites, { offset, growth, depth: Depth.Scenery });
        weather.draw(frame, Depth.Scenery, 1 - shown.fade);
      }
    }
  }
}
