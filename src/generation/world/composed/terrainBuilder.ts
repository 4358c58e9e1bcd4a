import { contains, type Place } from '../../../engine/core/geometry';
import { at, keysOf } from '../../../engine/core/lists';
import { stream, type Random } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import { oddsIn, type DeviceType } from '../../../engine/definitions';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import type { Routes } from '../../../engine/routes/routes';
import { RouteSearch } from '../../../engine/routes/routeSearch';
import type { Tile } from '../../../engine/world';
import type { Landscape, LandscapeOptions } from '../landscape';
import type { LetterOf, Role } from './plot';
import type { BiomeRecipe } from './segment';
import { layOut, type TileSite } from './tileGraph';
import { composeTile, type Composition } from './tilePlan';

const DEFAULT_DIFFICULTY = 0.3;

/** What terrain is built from. `stage` sets the devices' odds. */
export interface TerrainKit {
  biomes: readonly BiomeRecipe[];
  devices: readonly DeviceType[];
  stage: number;
}

/** The property that lets a device play each role. */
const QUALIFICATIONS: Readonly<Record<Role, keyof DeviceType>> = {
  hazard: 'damage',
  launcher: 'launchSpeed',
  crumbling: 'crumbles',
};

/** The Adventure's terrain: tiles strung from segments, in which every spot can be reached and left again. */
export function composedLandscape(seed: string, kit: TerrainKit, options: LandscapeOptions = {}): Landscape {
  const { sites, tour } = layOut(seed, kit.biomes, options.tiles);
  const builder = new TerrainBuilder(seed, kit, sites, options.difficulty ?? DEFAULT_DIFFICULTY);
  for (const site of sites) {
    builder.prove(site);
    options.onProgress?.((site.index + 1) / (sites.length + 1));
  }
  const routes = builder.join();

  const { blocks, compositions } = builder;
  const tiles = sites.map(({ index, biome, column, row, columns, rows, neighbours }): Tile => {
    return {
      index,
      biome: biome.kind,
      column,
      row,
      columns,
      rows,
      neighbours,
      start: at(compositions, index).start,
    };
  });
  const nooks = compositions.flatMap((composition) => composition.nooks);
  const battlegrounds = compositions.flatMap((composition) => composition.battlegrounds);
  return { blocks, tiles, routes, tour, nooks, battlegrounds };
}

/** Compositions of one tile. A few always suffice, so reaching this is a fault in a segment. */
const ATTEMPT_LIMIT = 64;

/** A world's blocks while its tiles are being composed and proved. */
export class TerrainBuilder {
  readonly blocks: Blocks;
  /** By tile. */
  readonly compositions: Composition[] = [];
  readonly attempts: number[];
  private readonly search: RouteSearch;

  /** Every tile is drawn before any is proved, because a leap near an edge depends on the next tile. */
  constructor(
    private readonly seed: string,
    private readonly kit: TerrainKit,
    private readonly sites: readonly TileSite[],
    private readonly difficulty: number,
  ) {
    const columns = Math.max(...sites.map((site) => site.column + site.columns));
    this.blocks = new Blocks(columns, 2 * TILE_ROWS, kit.devices, Cell.Solid);
    this.search = new RouteSearch(this.blocks);
    this.attempts = sites.map(() => 0);
    for (const site of sites) this.compositions.push(this.compose(site));
  }

  /** Composes a tile again until every spot in it is on a round trip that stays inside it. */
  prove(site: TileSite): void {
    while (!this.isSound(site)) this.recompose(site);
  }

  /** The routes of the whole world, once every spot is on a round trip from the first tile's start. */
  join(): Routes {
    for (;;) {
      const routes = this.search.routesIn(this.blocks.area);
      const [stray] = straysOf(routes, at(this.compositions, 0).start);
      const faulty = stray && this.sites.find((site) => contains(site, stray));
      if (!faulty) return routes;
      this.recompose(faulty);
      this.prove(faulty);
    }
  }

  private isSound(site: TileSite): boolean {
    const routes = this.search.routesIn(site);
    const { start, nooks, battlegrounds } = at(this.compositions, site.index);
    const isStanding = [start, ...nooks, ...battlegrounds].every((place) => routes.at(place));
    return isStanding && straysOf(routes, start).length === 0;
  }

  private recompose(site: TileSite): void {
    const before = this.blocks.toRows(site);
    this.compositions[site.index] = this.compose(site);
    before.forEach((cells, down) => {
      for (let across = 0; across < site.columns; across++) {
        const cell = { column: site.column + across, row: site.row + down };
        if (this.blocks.get(cell.column, cell.row) !== cells[across]) this.search.forget(cell);
      }
    });
  }

  private compose(site: TileSite): Composition {
    const kin = this.sites.findLast(({ index, biome }) => index < site.index && biome === site.biome);
    const familiar = kin ? at(this.compositions, kin.index).segments : [];
    for (let attempt = at(this.attempts, site.index); attempt < ATTEMPT_LIMIT; attempt++) {
      this.attempts[site.index] = attempt + 1;
      const random = stream(this.seed, 'composed', site.index, attempt);
      const letterOf = deviceCaster(this.kit, stream(this.seed, 'devices', site.index, attempt));
      const composition = composeTile(
        this.blocks,
        site,
        { difficulty: this.difficulty, familiar, random },
        letterOf,
      );
      if (composition) return composition;
    }
    throw new Error(`No sound ${site.biome.kind} terrain for tile ${site.index} of seed "${this.seed}"`);
  }
}

/** Draws a device, by its odds, each time that terrain has room for one. */
function deviceCaster({ devices, stage }: TerrainKit, random: Random): LetterOf {
  return (filling) => {
    const role = keysOf(QUALIFICATIONS).find((it) => it === filling);
    if (!role) return filling;
    const able = devices.filter((device) => QUALIFICATIONS[role] in device && oddsIn(stage, device.odds) > 0);
    if (able.length === 0) throw new Error(`World ${stage + 1} has no device for the role "${role}"`);
    return random.weighted(able, ({ odds }) => oddsIn(stage, odds)).letter;
  };
}

/** The spots that cannot be reached from a start, or cannot be left again for it. */
function straysOf(routes: Routes, start: Place): Place[] {
  const roundTrips = routes.roundTrips(start);
  return routes.spots.filter((spot) => !roundTrips.has(spot));
}
