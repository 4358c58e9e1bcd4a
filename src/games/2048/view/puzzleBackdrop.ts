import type Phaser from 'phaser';
import type { Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK, VIEW } from '../../../engine/core/units';
import { Blocks } from '../../../engine/physics/blocks';
import { lookOf, type Look } from '../../../generation/art/look';
import type { Layer, Mural } from '../../../generation/art/picture';
import { sceneryOf } from '../../../generation/art/scenery';
import { terrainOf } from '../../../generation/art/terrain/terrain';
import { surfaceBiomes } from '../../../generation/world/surface';
import { Depth } from '../../../objects/depths';
import { ParallaxLayers } from '../../../objects/land/parallaxLayers';
import type { Display } from '../../../platform/display/display';
import { firstUnpainted, MuralTexture, paintFor } from '../../../platform/display/muralTexture';
import { SpriteBatch } from '../../../platform/display/spriteBatch';
import type { Services } from '../../../play/services';
import type { Layout } from './layout';

/** ms. */
const PAINT_TIME = 10;
const GROWTH_TIME = 600;

/** px from the right edge. In its usual place the board would hide the sun. */
const SUN_MARGIN = 150;
/** px down the scenery at which it meets the ground. */
const SCENERY_FOOT = VIEW.height - 2 * BLOCK;

export function backdropLookOf(seed: string, { content, looks }: Services): Look {
  const biomes = surfaceBiomes(stream(seed, '2048', 'stage'), content.classic.roster.biomes, 1);
  const look = lookOf(seed, 0, looks.biomes.get(at(biomes, 0).kind));
  return { ...look, sun: { ...look.sun, side: 1 } };
}

/** The scenery and the ground around the 2048 board. */
export class PuzzleBackdrop {
  private readonly scenery: ParallaxLayers;
  private readonly sprites: SpriteBatch;
  private readonly ground: MuralTexture[];
  /** Where the ground's top left lies on the canvas. */
  private readonly corner: Point;
  /** px of the scenery that lie above the view. */
  private readonly overhang: number;
  private growth = 0;

  constructor(scene: Phaser.Scene, look: Look, { board, land }: Layout, { view, scale, backend }: Display) {
    // The scenery grows until it covers all that lies above the ground.
    const ground = board.y + board.height;
    const zoom = Math.max(view.width / VIEW.width, ground / SCENERY_FOOT);
    this.overhang = SCENERY_FOOT - ground / zoom;
    this.scenery = new ParallaxLayers(backend, sceneryWithin(view.width / zoom, look), scale * zoom);
    this.sprites = new SpriteBatch(scene, backend, scale);
    this.ground = groundOf(land.plan, look).map((it) => new MuralTexture(backend, it, scale * land.zoom));
    this.corner = { x: Math.round(land.corner.x * scale), y: Math.round(land.corner.y * scale) };
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.scenery.progress;
  }

  /** Paints for a part of a frame, and lets the scenery grow in behind the brush. */
  update(elapsed: number): void {
    const { sprites, scenery, ground, corner } = this;
    paintFor(PAINT_TIME, () => firstUnpainted([...ground, ...scenery.murals]));
    const growth = (this.growth = Math.min(this.progress, this.growth + elapsed / GROWTH_TIME));
    sprites.beginFrame();
    scenery.draw(sprites, { offset: { x: 0, y: this.overhang }, depth: Depth.Scenery, growth });
    for (const { texture, pixels } of ground)
      if (texture)
        sprites.putOnScreen(texture, {
          x: corner.x + pixels.x,
          y: corner.y + pixels.y,
          depth: Depth.Terrain,
        });
  }

  destroy(): void {
    for (const part of [this.scenery, this.sprites]) part.destroy();
    for (const chunk of this.ground) chunk.erase();
  }
}

function groundOf(plan: readonly string[], look: Look): Mural[] {
  const blocks = Blocks.fromRows(plan, []);
  const start = { column: 0, row: 0 };
  return terrainOf(
    blocks,
    { ...blocks.area, index: 0, biome: look.biome.kind, neighbours: [], start },
    look,
    {},
  );
}

/** It never scrolls, so no more of it is painted than shows. */
function sceneryWithin(width: number, look: Look): Layer[] {
  const layers = sceneryOf({ ...look, sun: { ...look.sun, x: width - SUN_MARGIN } });
  return layers.map((layer) => ({ ...layer, bounds: { ...layer.bounds, width } }));
}
