import { type Box, boxOf, cellAt, clamp, padded } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { Game } from '../../engine/definitions';
import { awake } from '../../engine/simulation/streaming';
import type { Look } from '../../generation/art/look';
import { SILHOUETTE, silhouettePicture } from '../../generation/art/nearby';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import type { Frame } from '../frame';

/** How much faster than the terrain it passes, and px from one silhouette to the next. */
const PARALLAX = 1.4;
const PITCH = 760;
const VARIANTS = 2;

/** px from any part of play within which a silhouette fades, and is gone before it touches. */
const BERTH = 50;

/** Dark shapes along the top and bottom of the view. */
export class Foreground {
  private readonly shapes: { figure: Figure; hangs: boolean }[];

  constructor({ seed, biome, palette, isShaded }: Look) {
    const silhouettes = (isShaded && biome.foreground) || [];
    this.shapes = range(VARIANTS).flatMap((variant) =>
      silhouettes.map((silhouette, index) => ({
        hangs: silhouette.hangs,
        figure: {
          key: `foreground ${index} ${variant}`,
          picture: () =>
            silhouettePicture(silhouette, palette, stream(seed, 'art', 'foreground', index, variant)),
        },
      })),
    );
  }

  draw({ game, view, sprites, detail }: Frame): void {
    const { shapes } = this;
    if (shapes.length === 0 || game.world.boss || !detail.foreground) return;
    const { across, tall } = SILHOUETTE;
    const first = Math.floor((view.x * PARALLAX) / PITCH) - 1;
    for (const slot of range(Math.ceil(view.width / PITCH) + 2).map((step) => first + step)) {
      const { figure, hangs } = at(shapes, slot % shapes.length);
      const x = (slot + 0.5 + Math.sin(slot * 2.4) * 0.3) * PITCH - view.x * (PARALLAX - 1);
      if (x + across < view.x || x - across > view.x + view.width) continue;
      const y = hangs ? view.y - 1 : view.y + view.height + 1;
      const alpha = clearanceOf(game, {
        x: x - across,
        y: hangs ? y : y - tall,
        width: 2 * across,
        height: tall,
      });
      if (alpha > 0) sprites.put(figure, { x, y, alpha, depth: Depth.Foreground });
    }
  }
}

/** From 0, where a box touches anything that matters in play, to 1, where it is well clear. Plain floor does not matter, but its brinks do. */
export function clearanceOf({ state, world, blocks }: Game, box: Box): number {
  const around = padded(box, BERTH);
  const places = range(cellAt(around.width) + 2).flatMap((across) =>
    range(cellAt(around.height) + 2).map((down) => ({
      column: cellAt(around.x) + across,
      row: cellAt(around.y) + down,
    })),
  );
  const isTop = (column: number, row: number): boolean =>
    blocks.isFloor(column, row) && !blocks.isSolid(column, row - 1);
  const cells = places.filter(
    ({ column, row }) =>
      blocks.deviceAt(column, row) ??
      (isTop(column, row) && !(blocks.isFloor(column - 1, row) && blocks.isFloor(column + 1, row))),
  );
  const actors = [
    state.player,
    ...awake(state, state.enemies),
    ...state.villagers,
    ...state.items,
    ...state.bombs,
  ];
  const things = [...state.crates, ...state.loot, ...state.offers].map(({ place }) => place);
  const boxes = [
    ...[...cells, ...things, ...world.highLines.flatMap(({ lanterns }) => lanterns)].map((it) => boxOf(it)),
    ...actors.map(({ body }) => body),
    ...blocks.machines.map(({ sweep }) => sweep),
  ];
  return clamp(Math.min(...boxes.map((other) => gapBetween(box, other))) / BERTH, 0, 1);
}

function gapBetween(one: Box, other: Box): number {
  return Math.max(
    other.x - one.x - one.width,
    one.x - other.x - other.width,
    other.y - one.y - one.height,
    one.y - other.y - other.height,
  );
}
