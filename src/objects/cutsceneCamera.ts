// Where a cut-scene points the camera, and which tiles that takes.
import { boxOf, clamp, overlaps, padded, type Box, type Point, type Size } from '../engine/core/geometry';
import { BLOCK, VIEW } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { shotsLeft } from '../engine/simulation/interludes';
import { isFreeform, type CameraShot } from '../engine/world';

type AimedShot = CameraShot & { look: Point };

/** The present shot and the next, of which there may be neither. */
export function comingShots({ state: { interlude, player } }: Game): AimedShot[] {
  const shots = interlude?.kind === 'cutscene' ? shotsLeft(interlude).slice(0, 2) : [];
  return shots.map((shot) => ({ ...shot, look: shot.look ?? player.body.center }));
}

/** Moves a view into a world of one biome. The lowest row is never seen: in the Sky it is where a fall ends. */
export function keptInWorld({ blocks }: Game, { x, y, width, height }: Box): Point {
  return {
    x: clamp(x, 0, blocks.columns * BLOCK - width),
    y: clamp(y, 0, (blocks.rows - 1) * BLOCK - height),
  };
}

/** Where tiles lie in rows, a shot's view keeps to the one that its subject is in. */
export function viewOf(game: Game, { look }: { look: Point }, { width, height }: Size): Box {
  const { world } = game;
  if (isFreeform(world))
    return {
      ...keptInWorld(game, { x: look.x - width / 2, y: look.y - height / 2, width, height }),
      width,
      height,
    };
  const boxes = world.tiles.map((tile) => boxOf(tile));
  const y = clamp(Math.floor(look.y / VIEW.height) * VIEW.height, 0, Math.max(...boxes.map((box) => box.y)));
  const row = boxes.filter((box) => box.y === y);
  const [left, right] = [
    Math.min(...row.map(({ x }) => x)),
    Math.max(...row.map(({ x, width }) => x + width)),
  ];
  const top = clamp(look.y - height / 2, y, y + VIEW.height - height);
  return { x: clamp(look.x - width / 2, left, right - width), y: top, width, height };
}

/** Two views that overlap well are glided between, so nothing outside them is ever seen. */
export function isGlide(from: Point, to: Box): boolean {
  return Math.abs(from.x - to.x) < to.width * 0.8 && Math.abs(from.y - to.y) < 1 + VIEW.height - to.height;
}

export function tilesIn({ world }: Game, view: Box): number[] {
  return world.tiles.filter((tile) => overlaps(boxOf(tile), padded(view, -0.5))).map(({ index }) => index);
}

/**
 * The tiles that need art: those that are awake. A cut-scene has instead those that it shows or is about to,
 * and those that it will come back to, as a tile's art takes 20 MB.
 */
export function tilesOnShow(game: Game, view: Box): readonly number[] {
  const { loadedTiles, player } = game.state;
  const shots = comingShots(game);
  if (shots.length === 0) return loadedTiles;
  const home = padded(viewOf(game, { look: player.body.center }, view), view.width / 4, 0);
  const shown = [view, ...shots.map((shot) => viewOf(game, shot, view))].flatMap((it) => tilesIn(game, it));
  return [...new Set([...tilesIn(game, home).filter((index) => loadedTiles.includes(index)), ...shown])];
}
