import type Phaser from 'phaser';
import { type Box, overlaps, padded, type Place } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { Blocks } from '../../engine/physics/blocks';
import type { Tile, World } from '../../engine/world';
import type { Look } from '../../generation/art/look';
import type { Mural, Strokes } from '../../generation/art/picture';
import { sceneryOf } from '../../generation/art/scenery';
import { type Fixture, terrainOf } from '../../generation/art/terrain/terrain';
import { paintMural } from '../../platform/display/canvasPainter';
import { Depth } from '../depths';
import { type Frame, isNear } from '../frame';
import { type DeviceLook, type Looks, tileLook } from '../looks';
import { worldScaleOf } from '../zoom';
import { SceneryView } from './sceneryView';
import { WeatherView } from './weatherView';

/** px over which a change of blocks changes the shading of the rock around them. */
const SHADING_REACH = 5 * BLOCK;

/** A part of the terrain, which has a texture once it is painted. */
interface Chunk {
  mural: Mural;
  texture?: Phaser.GameObjects.RenderTexture;
}

/** The art of one loaded tile. */
export class TileView {
  readonly look: Look;
  readonly scenery: SceneryView;
  readonly weather: WeatherView;
  /** The devices that are not painted into the terrain. */
  private readonly devices: { look: DeviceLook; places: Place[] }[];
  private readonly fixtures: Fixture[];
  private readonly world: World;
  private readonly chunks: Chunk[];
  private painting: Strokes | undefined;

  private readonly scale: number;

  /** Scenery is painted at the screen's scale, and terrain at the world's. */
  constructor(
    private readonly scene: Phaser.Scene,
    game: Game,
    private readonly looks: Looks,
    readonly tile: Tile,
    screenScale: number,
  ) {
    const { content, world } = game;
    const { blocks } = game.navMap;
    this.scale = worldScaleOf(game, screenScale);
    const devices = content.devices.all.map(({ kind, letter }) => ({
      letter,
      look: looks.devices.get(kind),
    }));
    this.world = world;
    this.look = tileLook(looks, world, tile);
    this.devices = devices
      .filter(({ look }) => 'draw' in look)
      .map(({ letter, look }) => ({ look, places: blocks.find(letter, tile) }));
    this.fixtures = devices.flatMap(({ letter, look: { paint } }) => (paint ? { letter, paint } : []));
    this.chunks = this.terrainIn(blocks).map((mural) => ({ mural }));
    this.scenery = new SceneryView(scene, sceneryOf(this.look), screenScale);
    this.weather = new WeatherView(this.look, tile);
  }

  get isPainted(): boolean {
    return this.scenery.progress === 1 && this.chunks.every(({ texture }) => texture);
  }

  /** The share of the terrain in some places that is painted. */
  terrainProgress(near: readonly Box[]): number {
    const chunks = this.chunksIn(near);
    return chunks.length === 0 ? 1 : chunks.filter(({ texture }) => texture).length / chunks.length;
  }

  /** Does a few milliseconds of what is left: the terrain in some places, the scenery, and then the rest. */
  paintSome(near: readonly Box[]): void {
    if (!this.painting) {
      const due = [...this.chunksIn(near), ...(this.scenery.progress === 1 ? this.chunks : [])];
      const chunk = due.find(({ texture }) => !texture);
      this.painting = chunk ? this.paint(chunk) : this.scenery.paint();
    }
    if (this.painting.next().done) this.painting = undefined;
  }

  /** Paints the terrain around some changed blocks again, at once. */
  repaint(changed: Box, blocks: Blocks): void {
    this.terrainIn(blocks).forEach((mural, index) => (at(this.chunks, index).mural = mural));
    for (const chunk of this.chunksIn([padded(changed, SHADING_REACH)]))
      if (chunk.texture) Array.from(this.paint(chunk));
  }

  /** Shows only the terrain that is in view. */
  cull(view: Box): void {
    for (const { mural, texture } of this.chunks) texture?.setVisible(overlaps(mural.bounds, view));
  }

  drawDevices(frame: Frame): void {
    for (const { look, places } of this.devices)
      for (const place of places) if (isNear(frame, place)) look.draw?.(frame, place, this.look);
  }

  destroy(): void {
    this.scenery.destroy();
    for (const { texture } of this.chunks) texture?.destroy();
  }

  private chunksIn(places: readonly Box[]): Chunk[] {
    return this.chunks.filter(({ mural }) => places.some((place) => overlaps(mural.bounds, place)));
  }

  private terrainIn(blocks: Blocks): Mural[] {
    const { tile, world } = this;
    const lookAt = (isThere: (other: Tile) => boolean): Look | undefined => {
      const other = world.tiles.find(isThere);
      return other && tileLook(this.looks, world, other);
    };
    const beside = {
      left: lookAt(({ column, columns, row }) => row === tile.row && column + columns === tile.column),
      below: lookAt(({ column, row }) => column === tile.column && row === tile.row + tile.rows),
    };
    return terrainOf(blocks, tile, this.look, beside, this.fixtures);
  }

  private *paint(chunk: Chunk): Strokes {
    const texture = yield* paintMural(this.scene, chunk.mural, this.scale);
    chunk.texture?.destroy();
    chunk.texture = texture.setDepth(Depth.Terrain);
  }
}
