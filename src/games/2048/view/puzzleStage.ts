import type Phaser from 'phaser';
import { footOf, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { Blocks } from '../../../engine/physics/blocks';
import { lookOf, type Look } from '../../../generation/art/look';
import { sceneryOf } from '../../../generation/art/scenery';
import { terrainOf } from '../../../generation/art/terrain/terrain';
import { surfaceBiomes } from '../../../generation/world/surface';
import { Depth } from '../../../objects/depths';
import { SceneryView } from '../../../objects/land/sceneryView';
import { paintMural } from '../../../platform/display/canvasPainter';
import type { Services } from '../../../play/services';

/** The board stands in the middle. The player's character starts at 0, and climbs from 1 to 6 as numbers grow. */
const PLAN = [
  '................................',
  '................................',
  '................................',
  '.........................6......',
  '........................###.....',
  '..............................5.',
  '.............................###',
  '.........................4......',
  '........................###.....',
  '..............................3.',
  '.............................###',
  '.........................2......',
  '........................###.....',
  '..............................1.',
  '###..........................###',
  '#####....................0...###',
  '################################',
  '################################',
];

/** Where the climber's feet rest, from the ground up. */
export const PERCHES: readonly Point[] = PLAN.flatMap((text, row) =>
  Array.from(text.matchAll(/\d/g), ({ index: column }) => footOf({ column, row })),
).reverse();

/** ms. */
const PAINT_TIME = 10;
const GROWTH_TIME = 600;

/** px. In its usual place the board would hide it. */
const SUN_X = 1130;

export function stageLookOf(seed: string, { content, looks }: Services): Look {
  const biomes = surfaceBiomes(stream(seed, '2048', 'stage'), content.classic.roster.biomes, 1);
  const look = lookOf(seed, 0, looks.biomes.get(at(biomes, 0).kind));
  return { ...look, sun: { ...look.sun, side: 1, x: SUN_X } };
}

/** The scenery and the ground around the 2048 board. */
export class PuzzleStage {
  private readonly scenery: SceneryView;
  private readonly ground: Phaser.GameObjects.RenderTexture[] = [];
  private readonly painting: Generator<void, void>;
  private growth = 0;

  constructor(scene: Phaser.Scene, look: Look, scale: number) {
    this.scenery = new SceneryView(scene, sceneryOf(look), scale);
    this.painting = this.paint(scene, look, scale);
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
    this.scenery.show({ offset: { x: 0, y: 0 }, depth: Depth.Scenery, growth });
  }

  destroy(): void {
    this.scenery.destroy();
    for (const chunk of this.ground) chunk.destroy();
  }

  private *paint(scene: Phaser.Scene, look: Look, scale: number): Generator<void, void> {
    const blocks = Blocks.fromRows(PLAN, []);
    const tile = {
      ...blocks.area,
      index: 0,
      biome: look.biome.kind,
      neighbours: [],
      start: { column: 0, row: 0 },
    };
    for (const mural of terrainOf(blocks, tile, look, {})) {
      const chunk = yield* paintMural(scene, mural, scale);
      this.ground.push(chunk.setDepth(Depth.Terrain).setVisible(true));
    }
    yield* this.scenery.paint();
  }
}
