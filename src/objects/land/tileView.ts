import { overlaps, padded, type Box, type Place } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { Blocks } from '../../engine/physics/blocks';
import { isFreeform, type Tile, type World } from '../../engine/world';
import type { Look } from '../../generation/art/look';
import { terrainOf, type Fixture, type Surroundings } from '../../generation/art/terrain/terrain';
import type { Display } from '../../platform/display/display';
import { firstUnpainted, MuralTexture, progressOf } from '../../platform/display/muralTexture';
import { Depth } from '../depths';
import { isNear, type Frame } from '../frame';
import { tileLook, type DeviceLook, type Looks } from '../looks';
import { worldScaleOf } from '../zoom';
import { FoliageView } from './foliageView';
import type { ParallaxLayers } from './parallaxLayers';
import { WeatherView } from './weatherView';

/** px over which a change of blocks changes the shading of the rock around them. */
const SHADING_REACH = 5 * BLOCK;

/** px around the view within which a world of one biome is painted, and kept once it is. Its tiles are too many to hold whole. */
const RANGE = {
  painted: { across: 12 * BLOCK, down: 6 * BLOCK },
  kept: { across: 16 * BLOCK, down: 9 * BLOCK },
};

/** The art of one loaded tile. */
export class TileView {
  readonly look: Look;
  readonly weather: WeatherView;
  readonly foliage: FoliageView;
  /** The devices that are not painted into the terrain. */
  private readonly devices: { look: DeviceLook; places: Place[] }[];
  private readonly fixtures: Fixture[];
  private readonly world: World;
  private chunks: MuralTexture[];
  /** Those that are to be painted. */
  private due: MuralTexture[];
  /** What chunks looked like before a secret opened, each shown until its own is painted again. */
  private readonly outdated = new Map<MuralTexture, MuralTexture>();
  private readonly scale: number;

  /** Scenery is painted at the screen's scale, and terrain at the world's. */
  constructor(
    private readonly display: Display,
    game: Game,
    private readonly looks: Looks,
    readonly tile: Tile,
    readonly scenery: ParallaxLayers,
  ) {
    const { content, world } = game;
    const { blocks } = game.navMap;
    this.scale = worldScaleOf(game, display.scale);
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
    this.due = this.chunks = this.terrainIn(blocks);
    this.foliage = new FoliageView(this.look, blocks, tile);
    this.weather = new WeatherView(this.look, isFreeform(world) ? undefined : tile);
  }

  /** Frees the terrain that a view has left far behind. */
  follow(view: Box, player: Box): void {
    if (!isFreeform(this.world)) return;
    const within = ({ across, down }: typeof RANGE.kept): MuralTexture[] =>
      this.chunksIn([view, player].map((box) => padded(box, across, down)));
    const kept = within(RANGE.kept);
    this.due = within(RANGE.painted);
    for (const chunk of this.chunks) if (!kept.includes(chunk)) chunk.erase();
  }

  /** The share of the terrain in some places that is painted. */
  terrainProgress(near: readonly Box[]): number {
    return progressOf(this.chunksIn(near).map((chunk) => this.outdated.get(chunk) ?? chunk));
  }

  /** The terrain in some places comes first, then the scenery, and then the rest. */
  nextToPaint(near: readonly Box[]): MuralTexture | undefined {
    return firstUnpainted([...this.chunksIn(near), ...this.scenery.murals, ...this.due]);
  }

  /** Paints the terrain around some changed blocks again, at once. */
  repaint(changed: Box, blocks: Blocks): void {
    const { chunks, outdated } = this;
    const stale = this.chunksIn([padded(changed, SHADING_REACH)]);
    this.chunks = this.terrainIn(blocks).map((fresh, index) => {
      const chunk = at(chunks, index);
      if (!stale.includes(chunk)) return chunk;
      if (!chunk.texture) chunk.erase();
      else outdated.set(fresh, chunk);
      while (chunk.texture && !fresh.isPainted) fresh.paintSome();
      return fresh;
    });
    this.due = this.due.map((chunk) => at(this.chunks, chunks.indexOf(chunk)));
  }

  drawTerrain({ sprites, view }: Frame): void {
    const { outdated } = this;
    for (const [fresh, old] of outdated) {
      if (!fresh.texture && fresh.isPainted) continue;
      old.erase();
      outdated.delete(fresh);
    }
    for (const chunk of this.chunksIn([view])) {
      const { texture, pixels } = outdated.get(chunk) ?? chunk;
      const [x, y] = [pixels.x - sprites.scroll.x, pixels.y - sprites.scroll.y];
      if (texture) sprites.putOnScreen(texture, { x, y, depth: Depth.Terrain });
    }
  }

  drawDevices(frame: Frame): void {
    for (const { look, places } of this.devices)
      for (const place of places) if (isNear(frame, place)) look.draw?.(frame, place, this.look);
  }

  destroy(): void {
    for (const chunk of [...this.chunks, ...this.outdated.values()]) chunk.erase();
  }

  private chunksIn(places: readonly Box[]): MuralTexture[] {
    return this.chunks.filter(({ mural }) => places.some((place) => overlaps(mural.bounds, place)));
  }

  private terrainIn(blocks: Blocks): MuralTexture[] {
    const murals = terrainOf(blocks, this.tile, this.look, this.surroundingsIn(blocks), this.fixtures);
    return murals.map((mural) => new MuralTexture(this.display.backend, mural, this.scale));
  }

  private surroundingsIn(blocks: Blocks): Surroundings {
    const { tile, world } = this;
    if (isFreeform(world)) return { region: blocks.area };
    const lookAt = (isThere: (other: Tile) => boolean): Look | undefined => {
      const other = world.tiles.find(isThere);
      return other && tileLook(this.looks, world, other);
    };
    return {
      left: lookAt(({ column, columns, row }) => row === tile.row && column + columns === tile.column),
      below: lookAt(({ column, row }) => column === tile.column && row === tile.row + tile.rows),
    };
  }
}
