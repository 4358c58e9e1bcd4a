import type Phaser from 'phaser';
import { overlaps, padded, type Box, type Place } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { Blocks } from '../../engine/physics/blocks';
import type { Tile, World } from '../../engine/world';
import type { Look } from '../../generation/art/look';
import type { Mural, Strokes } from '../../generation/art/picture';
import { terrainOf, type Fixture } from '../../generation/art/terrain/terrain';
import { paintMural } from '../../platform/display/canvasPainter';
import { Depth } from '../depths';
import { isNear, type Frame } from '../frame';
import { tileLook, type DeviceLook, type Looks } from '../looks';
import { worldScaleOf } from '../zoom';
import { GrowthView } from './growthView';
import { SceneryView } from './sceneryView';
import { WeatherView } from './weatherView';

/** px over which a change of blocks changes the shading of the rock around them. */
const SHADING_REACH = 5 * BLOCK;

/** px around the view within which a world of one biome is painted, and kept once it is. Its tiles are too many to hold whole. */
const RANGE = {
  painted: { across: 12 * BLOCK, down: 6 * BLOCK },
  kept: { across: 16 * BLOCK, down: 9 * BLOCK },
};

/** A part of the terrain, which has a texture once it is painted. */
interface Chunk {
  mural: Mural;
  texture?: Phaser.GameObjects.RenderTexture;
}

/** The art of one loaded tile. */
export class TileView {
  readonly look: Look;
  readonly weather: WeatherView;
  readonly growth: GrowthView;
  /** The devices that are not painted into the terrain. */
  private readonly devices: { look: DeviceLook; places: Place[] }[];
  private readonly fixtures: Fixture[];
  private readonly world: World;
  private readonly chunks: Chunk[];
  /** Those that are to be painted. */
  private due: Chunk[];
  private painting: Strokes | undefined;

  private readonly scale: number;

  /** Scenery is painted at the screen's scale, and terrain at the world's. */
  constructor(
    private readonly scene: Phaser.Scene,
    game: Game,
    private readonly looks: Looks,
    readonly tile: Tile,
    readonly scenery: SceneryView,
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
    this.due = this.chunks = this.terrainIn(blocks).map((mural) => ({ mural }));
    this.growth = new GrowthView(this.look, blocks, tile);
    this.weather = new WeatherView(this.look, world.biome ? undefined : tile);
  }

  /** Frees the terrain that a view has left far behind. */
  follow(view: Box, player: Box): void {
    if (!this.world.biome) return;
    const within = ({ across, down }: typeof RANGE.kept): Chunk[] =>
      this.chunksIn([view, player].map((box) => padded(box, across, down)));
    const kept = within(RANGE.kept);
    this.due = within(RANGE.painted);
    for (const chunk of this.chunks.filter((it) => it.texture && !kept.includes(it))) {
      chunk.texture?.destroy();
      chunk.texture = undefined;
    }
  }

  get isPainted(): boolean {
    return this.scenery.progress === 1 && this.due.every(({ texture }) => texture);
  }

  /** The share of the terrain in some places that is painted. */
  terrainProgress(near: readonly Box[]): number {
    const chunks = this.chunksIn(near);
    return chunks.length === 0 ? 1 : chunks.filter(({ texture }) => texture).length / chunks.length;
  }

  /** Does a few milliseconds of what is left: the terrain in some places, the scenery, and then the rest. */
  paintSome(near: readonly Box[]): void {
    if (!this.painting) {
      const due = [...this.chunksIn(near), ...(this.scenery.progress === 1 ? this.due : [])];
      const chunk = due.find(({ texture }) => !texture);
      if (chunk) this.painting = this.paint(chunk);
      else this.scenery.paintSome();
    }
    if (this.painting?.next().done) this.painting = undefined;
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
    for (const { texture } of this.chunks) texture?.destroy();
  }

  private chunksIn(places: readonly Box[]): Chunk[] {
    return this.chunks.filter(({ mural }) => places.some((place) => overlaps(mural.bounds, place)));
  }

  private terrainIn(blocks: Blocks): Mural[] {
    const { tile, world } = this;
    if (world.biome) return terrainOf(blocks, tile, this.look, { region: blocks.area }, this.fixtures);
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
