import type { Look } from '../../generation/art/look';
import { sceneryOf } from '../../generation/art/scenery';
import type { Display } from '../../platform/display/display';
import { firstUnpainted, type MuralTexture } from '../../platform/display/muralTexture';
import { ParallaxLayers } from './parallaxLayers';

/** The sceneries that are on show or soon will be. It outlives the scenes, so the next world's can be painted in this one. */
export class SceneryCache {
  private readonly kept = new Map<Look, ParallaxLayers>();
  private shown: readonly Look[] = [];
  private ahead: readonly Look[] = [];

  /** To be made before any scene, so that it is the first to hear of a `repaint`. */
  constructor(private readonly display: Display) {
    display.addEventListener('repaint', () => this.keepOnly([]));
  }

  of(look: Look): ParallaxLayers {
    const { kept, display } = this;
    for (const [other, scenery] of kept) if (isAlike(look, other)) return scenery;
    const scenery = new ParallaxLayers(display.backend, sceneryOf(look), display.scale);
    kept.set(look, scenery);
    return scenery;
  }

  /** Says which are on show. */
  show(looks: readonly Look[]): void {
    this.shown = looks;
    this.keepOnly([...looks, ...this.ahead]);
  }

  /** Says which may be shown next. */
  expect(looks: readonly Look[]): void {
    this.ahead = looks;
    this.keepOnly([...looks, ...this.shown]);
  }

  /** What is next to be painted of those that are expected. */
  nextAhead(): MuralTexture | undefined {
    return firstUnpainted(this.ahead.flatMap((look) => this.of(look).murals));
  }

  private keepOnly(wanted: readonly Look[]): void {
    for (const [look, scenery] of this.kept) {
      if (wanted.some((other) => isAlike(look, other))) continue;
      scenery.destroy();
      this.kept.delete(look);
    }
  }
}

/** The rest of a look follows from these. */
function isAlike(one: Look, other: Look): boolean {
  return (
    one.seed === other.seed &&
    one.index === other.index &&
    one.biome.kind === other.biome.kind &&
    one.palette.mood === other.palette.mood
  );
}
