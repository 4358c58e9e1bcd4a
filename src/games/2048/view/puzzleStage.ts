import type Phaser from 'phaser';
import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK, VIEW } from '../../../engine/core/units';
import { Blocks } from '../../../engine/physics/blocks';
import { lookOf, type Look } from '../../../generation/art/look';
import { sceneryOf } from '../../../generation/art/scenery';
import type { Layer } from '../../../generation/art/picture';
import { terrainOf } from '../../../generation/art/terrain/terrain';
import { surfaceBiomes } from '../../../generation/world/surface';
import { Depth } from '../../../objects/depths';
import { SceneryView } from '../../../objects/land/sceneryView';
import { paintMural } from '../../../platform/display/canvasPainter';
import type { Framing } from '../../../platform/display/framing';
import type { Services } from '../../../play/services';
import type { Land, Layout } from './layout';

/** ms. */
const PAINT_TIME = 10;
const GROWTH_TIME = 600;

/** px from the right edge. In its usual place the board would hide the sun. */
const SUN_MARGIN = 150;
/** px down the scenery at which it meets the ground. */
const SCENERY_FOOT = VIEW.height - 2 * BLOCK;

export function stageLookOf(seed: string, { content, looks }: Services): Look {
  const biomes = surfaceBiomes(stream(seed, '2048', 'stage'), content.classic.roster.biomes, 1);
  const look = lookOf(seed, 0, looks.biomes.get(at(biomes, 0).kind));
  return { ...look, sun: { ...look.sun, side: 1 } };
}

/** The scenery and the ground around the 2048 board. */
export class PuzzleStage {
  private readonly scenery: SceneryView;
  private readonly ground: Phaser.GameObjects.RenderTexture[] = [];
  private readonly painting: Generator<void, void>;
  /** px of the scenery that lie above the view. */
  private readonly overhang: number;
  private growth = 0;

  constructor(
    scene: Phaser.Scene,
    look: Look,
    { board, land }: Layout,
    { view, scale }: Pick<Framing, 'view' | 'scale'>,
  ) {
    // The scenery grows until it covers all that lies above the ground.
    const ground = board.y + board.height;
    const zoom = Math.max(view.width / VIEW.width, ground / SCENERY_FOOT);
    this.overhang = SCENERY_FOOT - ground / zoom;
    this.scenery = new SceneryView(scene, sceneryWithin(view.width / zoom, look), scale * zoom);
    this.painting = this.paint(scene, look, land, scale);
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.scenery.progress;
  }

  /** Paints for a part of a frame, and lets the scenery grow in behind the brush. */
  update(elapsed: number): void {
    const deadline = performance.now() + PAINT_TIME;
    while (!this.painting.next().done) if (performance.now() > deadline) break;
    const growth = (this.growth = Math.min(this.progress, this.growth + elapsed / GROWTH_TIME));
    this.scenery.show({ offset: { x: 0, y: this.overhang }, depth: Depth.Scenery, growth });
  }

  destroy(): void {
    this.scenery.destroy();
    for (const chunk of this.ground) chunk.destroy();
  }

  private *paint(
    scene: Phaser.Scene,
    look: Look,
    { plan, corner, zoom }: Land,
    scale: number,
  ): Generator<void, void> {
    const blocks = Blocks.fromRows(plan, []);
    const tile = {
      ...blocks.area,
      index: 0,
      biome: look.biome.kind,
      neighbours: [],
      start: { column: 0, row: 0 },
    };
    for (const mural of terrainOf(blocks, tile, look, {})) {
      const chunk = yield* paintMural(scene, mural, scale * zoom);
      chunk.setPosition(chunk.x + Math.round(corner.x * scale), chunk.y + Math.round(corner.y * scale));
      this.ground.push(chunk.setDepth(Depth.Terrain).setVisible(true));
    }
    yield* this.scenery.paint();
  }
}

/** It never scrolls, so no more of it is painted than shows. */
function sceneryWithin(width: number, look: Look): Layer[] {
  const layers = sceneryOf({ ...look, sun: { ...look.sun, x: width - SUN_MARGIN } });
  return layers.map((layer) => ({ ...layer, bounds: { ...layer.bounds, width } }));
}
