import type Phaser from 'phaser';
import { overlaps, type Box, type Place } from '../core/geometry';
import { paintMural } from '../display/easel';
import { lookOf, type Look } from '../generation/art/look';
import type { Mural } from '../generation/art/picture';
import { sceneryOf } from '../generation/art/scenery';
import { terrainOf } from '../generation/art/terrain';
import type { Tile, World } from '../generation/world/world';
import { Cell, type Blocks } from '../physics/blocks';
import { Depth } from './depths';
import { Scenery } from './scenery';

/** The art of one loaded tile. */
export class TileView {
  readonly look: Look;
  readonly scenery: Scenery;
  readonly springs: Place[];
  readonly crumbling: Place[];
  private readonly murals: Mural[];
  private readonly chunks: { bounds: Box; texture: Phaser.GameObjects.RenderTexture }[] = [];
  private readonly painting: Generator<void, void>;

  /** `blocks` are the world's as they were made, with nothing crumbled. */
  constructor(
    private readonly scene: Phaser.Scene,
    { seed, tiles }: World,
    blocks: Blocks,
    readonly tile: Tile,
    private readonly scale: number,
  ) {
    const lookAt = (isThere: (other: Tile) => boolean): Look | undefined => {
      const other = tiles.find(isThere);
      return other && lookOf(seed, other);
    };
    this.look = lookOf(seed, tile);
    this.murals = terrainOf(blocks, tile, this.look, {
      left: lookAt(({ column, columns, row }) => row === tile.row && column + columns === tile.column),
      above: lookAt(({ column, row, rows }) => column === tile.column && row + rows === tile.row),
    });
    this.scenery = new Scenery(scene, sceneryOf(this.look), scale);
    this.springs = blocks.find(Cell.Spring, tile);
    this.crumbling = blocks.find(Cell.Crumbling, tile);
    this.painting = this.paint();
  }

  get hasTerrain(): boolean {
    return this.chunks.length === this.murals.length;
  }

  /** From 0 to 1. */
  get progress(): number {
    return (this.chunks.length / this.murals.length + this.scenery.progress) / 2;
  }

  /** Does a few milliseconds of what is left to paint. */
  paintSome(): void {
    this.painting.next();
  }

  /** Shows only the terrain that is in view. */
  cull(view: Box): void {
    for (const { bounds, texture } of this.chunks) texture.setVisible(overlaps(bounds, view));
  }

  destroy(): void {
    this.scenery.destroy();
    for (const { texture } of this.chunks) texture.destroy();
  }

  private *paint(): Generator<void, void> {
    for (const mural of this.murals) {
      const texture = yield* paintMural(this.scene, mural, this.scale);
      this.chunks.push({ bounds: mural.bounds, texture: texture.setDepth(Depth.Terrain) });
      yield;
    }
    yield* this.scenery.paint();
  }
}
