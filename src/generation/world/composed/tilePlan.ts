import type { Place, Side } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { CONNECTOR } from '../surface';
import { above, CONNECTOR_LEVEL, FIRST_SCREEN, offset, Plot, SKY_LEVEL, type LetterOf } from './plot';
import type { PlacedSegment } from './segment';
import {
  profileFor,
  startingLow,
  stringSegments,
  type SegmentRun,
  type Stretch,
  type TileTheme,
} from './segmentRun';
import { boreThrough, shaftFoot, shaftMouth, type FixedPiece } from './shafts';
import type { TileSite } from './tileGraph';

/** What was put in a tile. Places are in the world's grid. */
export interface Composition {
  segments: PlacedSegment[];
  start: Place;
  nooks: Place[];
  battlegrounds: Place[];
}

/** Replaces a tile's blocks. Nothing here asks whether the result is sound. */
export function composeTile(
  blocks: Blocks,
  site: TileSite,
  mood: Pick<TileTheme, 'difficulty' | 'familiar' | 'random'>,
  letterOf: LetterOf,
): Composition | null {
  const { terrain } = site.biome;
  const opening = site.index === 0;
  // The first screen has to show the scenery, and a switchback needs the sky above it.
  const lowColumns = (opening ? FIRST_SCREEN : 0) + (site.needsSwitchback ? FIRST_SCREEN : 0);
  const profile = startingLow(profileFor(site.columns, terrain.levels, mood.random), lowColumns);
  const plan = planTile(site, {
    ...mood,
    terrain,
    profile,
    opening,
    needsSwitchback: site.needsSwitchback,
  });
  if (!plan) return null;

  const { plot, segments } = plan;
  blocks.fill(site, Cell.Air);
  plot.paint(blocks, site, letterOf);
  terrain.finish(blocks, site, mood.random, letterOf);
  if (site.row > 0 && site.shaft) blocks.fill(boreThrough(site, site.shaft), Cell.Air);

  const inWorld = (place: Place): Place => offset(place, site);
  return {
    segments,
    start: inWorld(at(plot.starts, 0)),
    nooks: outermost(plot.nooks).map(inWorld),
    battlegrounds: outermost(plot.battlegrounds).map(inWorld),
  };
}

/** At most two, as far apart as can be. That keeps the nook at a cavern's blind end. */
function outermost(places: readonly Place[]): Place[] {
  return places.filter((_, index) => index === 0 || index === places.length - 1);
}

// Decides what a whole tile is made of: its pieces, with a run of segments between each two.

/** Most tries miss the width, but one costs only microseconds. */
const RUN_TRIES = 60;

/** A profile that fails this often rarely fits at all, so it is cheaper to start the tile again. */
const TILE_TRIES = 8;

function planTile(site: TileSite, theme: TileTheme): SegmentRun | null {
  for (let tries = 0; tries < TILE_TRIES; tries++) {
    const plan = stringBetween(fixedPiecesOf(site, theme.random), theme);
    if (plan && isComplete(plan, theme)) return plan;
  }
  return null;
}

function isComplete({ plot, segments }: SegmentRun, { terrain, needsSwitchback }: TileTheme): boolean {
  const hasSwitchback = segments.some(({ name, effort }) => terrain[effort][name]?.switchback);
  return plot.nooks.length > 0 && plot.battlegrounds.length > 0 && (hasSwitchback || !needsSwitchback);
}

function stringBetween(pieces: readonly FixedPiece[], theme: TileTheme): SegmentRun | null {
  const plan: SegmentRun = { plot: new Plot(), segments: [] };
  for (const { plot, x } of pieces) {
    const column = plan.plot.width;
    if (x > 0) {
      const run = fill({ column, columns: x - column }, plan.segments, theme);
      if (!run) return null;
      plan.plot.append(run.plot);
      plan.segments.push(...run.segments);
    }
    plan.plot.append(plot);
  }
  return plan;
}

function fill(stretch: Stretch, earlier: readonly PlacedSegment[], theme: TileTheme): SegmentRun | null {
  for (let tries = 0; tries < RUN_TRIES; tries++) {
    const run = stringSegments(stretch, earlier, theme);
    if (run) return run;
  }
  return null;
}

// The fixed parts of a tile: its two ends, and perhaps a shaft.

/** Blocks of plain ground at each end of a world. */
const END_LEDGE = 5;

/** Columns from a shaft to the blind end of its cavern: room for one segment, and no long way back. */
const BLIND_END = { min: 23, max: 28 };

/** Blocks. The pocket that rewards the walk to a blind end. */
const POCKET = { width: 3, height: 3 };

/** From left to right. */
function fixedPiecesOf(site: TileSite, random: Random): FixedPiece[] {
  const [left, right] = [endOfTile(site, -1, random), new Plot()];
  right.append(endOfTile(site, 1, random), true);
  const shaft = site.shaft && (site.row === 0 ? shaftMouth : shaftFoot)(site.shaft, random);
  return [{ plot: left, x: 0 }, ...(shaft ? [shaft] : []), { plot: right, x: site.columns - right.width }];
}

/** Drawn from the tile's edge inward. */
function endOfTile({ open, shaft, row, columns }: TileSite, side: Side, random: Random): Plot {
  const plot = new Plot();
  if (row > 0 && shaft && !open[side]) {
    const toShaft = side < 0 ? shaft.x : columns - shaft.x;
    plot.ground(Math.max(1, toShaft - random.int(BLIND_END.min, BLIND_END.max)), SKY_LEVEL);
    const pocket = plot.ground(POCKET.width, CONNECTOR_LEVEL);
    plot.roof(above(pocket, POCKET.height));
    plot.nook(pocket);
  } else {
    const ledge = plot.ground(open[side] ? CONNECTOR.halfLength : END_LEDGE, CONNECTOR_LEVEL);
    if (row > 0) plot.roof(above(ledge, CONNECTOR.headroom));
    plot.restart(ledge);
  }
  return plot;
}
