import { boxOf, distanceToBox, type Place, type Point, sideOf } from '../../engine/core/geometry';
import { stream } from '../../engine/core/random';
import { BLOCK } from '../../engine/core/units';
import { type Blocks, Cell } from '../../engine/physics/blocks';
import type { Tile } from '../../engine/world';
import type { Look } from '../../generation/art/look';
import { foliagePicture } from '../../generation/art/nearby';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import { type Frame, isNear } from '../frame';

/** px within which a passer-by stirs a plant, and px/s from which one is passing. */
const BRUSH = { reach: 26, speed: 60 };
/** Radians that it then swings by, and ticks in which that dies away. */
const SWING = { angle: 0.6, ticks: 70 };

interface Plant extends Point {
  place: Place;
  figure: Figure;
  hangs: boolean;
  stirred?: { time: number; side: number };
}

/** One tile's grass, vines and flags. They stand still until stirred, as a turned sprite is dear on Canvas. */
export class FoliageView {
  private readonly plants: Plant[];

  constructor({ seed, biome, palette, isShaded }: Look, blocks: Blocks, tile: Tile) {
    const random = stream(seed, 'art', 'growth', tile.index);
    const kinds = (isShaded && biome.foliage) || [];
    const rocks = kinds.length > 0 ? blocks.find(Cell.Solid, tile) : [];
    this.plants = kinds.flatMap((foliage) => {
      const { name, hangs, odds } = foliage;
      const figure = { key: `foliage ${name}`, picture: () => foliagePicture(foliage, palette) };
      const way = hangs ? 1 : -1;
      const hasRoom = ({ column, row }: Place): boolean =>
        [1, 2].every((cells) => blocks.get(column, row + way * cells) === Cell.Air) &&
        blocks.isSolid(column - 1, row) &&
        blocks.isSolid(column + 1, row);
      return rocks
        .filter((place) => hasRoom(place) && random.chance(odds))
        .map((place) => {
          const { x, y } = boxOf(place);
          return { place, figure, hangs, x: x + random.between(8, BLOCK - 8), y: hangs ? y + BLOCK - 5 : y };
        });
    });
  }

  draw(frame: Frame): void {
    const { game, sprites, time } = frame;
    const { body } = game.state.player;
    for (const plant of this.plants) {
      const { x, y, place, figure, hangs } = plant;
      if (!isNear(frame, place) || !game.blocks.isSolid(place.column, place.row)) continue;
      const since = time - (plant.stirred?.time ?? -Infinity);
      const isBrushed =
        Math.abs(body.velocity.x) > BRUSH.speed &&
        distanceToBox({ x, y: y + (hangs ? BLOCK : -10) }, body) < BRUSH.reach;
      if (isBrushed && since > SWING.ticks / 2) plant.stirred = { time, side: sideOf(body.velocity.x) };
      const strength = Math.max(0, 1 - since / SWING.ticks) ** 2 * (plant.stirred?.side ?? 0);
      const rotation = strength && Math.sin(since / 5) * SWING.angle * strength * (hangs ? -1 : 1);
      sprites.put(figure, { x, y, rotation, depth: Depth.Wall });
    }
  }
}
