import type Phaser from 'phaser';
import { overlaps, padded, type Box, type Place } from '../../core/geometry';
import { at } from '../../core/lists';
import { BLOCK } from '../../core/units';
import { paintMural } from '../../display/easel';
import { lookOf, type Look } from '../../generation/art/look';
import type { Mural } from '../../generation/art/picture';
import { sceneryOf } from '../../generation/art/scenery';
import { terrainOf } from '../../generation/art/terrain';
import { worldSeed } from '../../generation/world/stages';
import type { Tile, World } from '../../generation/world/world';
import { Cell, type Blocks } from '../../physics/blocks';
import { Depth } from '../depths';
import { Scenery } from './scenery';
import { Weather } from './weather';

/** px over which a change of blocks changes the shading of the rock around them. */
const SHADING_REACH = 5 * BLOCK;

/** The art of one loaded tile. */
export class TileView {
  readonly look: Look;
  readonly scenery: Scenery;
  readonly weather: Weather;
  readonly springs: Place[];
  readonly crumbling: Place[];
  private murals: Mural[];
  private readonly chunks: { bounds: Box; texture: Phaser.GameObjects.RenderTexture }[] = [];
  private readonly painting: Generator<void, void>;

  /** `blocks` are the world's with nothing crumbled. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly world: World,
    blocks: Blocks,
    readonly tile: Tile,
    private readonly scale: number,
  ) {
    this.look = lookOf(worldSeed(world), tile);
    this.murals = this.terrainIn(blocks);
    this.scenery = new Scenery(scene, sceneryOf(this.look), scale);
    this.weather = new Weather(this.look, tile.row * BLOCK);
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

  /** Paints the terrain around some changed blocks again, at once. */
  repaint(changed: Box, blocks: Blocks): void {
    this.murals = this.terrainIn(blocks);
    this.chunks.forEach((chunk, index) => {
      if (!overlaps(chunk.bounds, padded(changed, SHADING_REACH))) return;
      const painting = paintMural(this.scene, at(this.murals, index), this.scale);
      let step = painting.next();
      while (!step.done) step = painting.next();
      chunk.texture.destroy();
      chunk.texture = step.value.setDepth(Depth.Terrain);
    });
  }

  /** Shows only the terrain that is in view. */
  cull(view: Box): void {
    for (const { bounds, texture } of this.chunks) texture.setVisible(overlaps(bounds, view));
  }

  destroy(): void {
    this.scenery.destroy();
    for (const { texture } of this.chunks) texture.destroy();
  }

  private terrainIn(blocks: Blocks): Mural[] {
    const { tile, world } = this;
    const lookAt = (isThere: (other: Tile) => boolean): Look | undefined => {
      const other = world.tiles.find(isThere);
      return other && lookOf(worldSeed(world), other);
    };
    return terrainOf(blocks, tile, this.look, {
      left: lookAt(({ column, columns, row }) => row === tile.row && column + columns === tile.column),
      below: lookAt(({ column, row }) => column === tile.column && row === tile.row + tile.rows),
    });
  }

  private *paint(): Generator<void, void> {
    while (!this.hasTerrain) {
      const mural = at(this.murals, this.chunks.length);
      const texture = yield* paintMural(this.scene, mural, this.scale);
      this.chunks.push({ bounds: mural.bounds, texture: texture.setDepth(Depth.Terrain) });
      yield;
    }
    yield* this.scenery.paint();
  }
}
