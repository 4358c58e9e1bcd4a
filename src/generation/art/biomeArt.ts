import type { Random } from '../../engine/core/random';
import type { Foliage, Silhouette } from './nearby';
import type { Mood, Palette } from './palette';
import type { Strokes } from './picture';
import type { Plane, Scene } from './scenery/scene';
import type { Material } from './terrain/material';
import type { Drift } from './weather/drift';

/** Everything that makes a biome look like itself. */
export interface BiomeArt {
  /** For a place that the day does not reach: each world has one of them. */
  moods?: readonly Mood[];
  /** Half of its Adventure worlds have one of these, in place of the time of day. */
  daylight?: readonly Mood[];
  /** The backdrop, which never moves. It must leave nothing unpainted. */
  sky(scene: Scene): Strokes;
  /** Far to near; five at most, to spare texture memory. */
  planes: readonly Plane[];
  material(palette: Palette, random: Random): Material;
  /** What passes between the Adventure and its camera. */
  foreground?: readonly Silhouette[];
  /** What grows or hangs along the way, and sways as one passes. */
  foliage?: readonly Foliage[];
  /** What moves through its air. Without a list of their own, night and storm have the day's. */
  weather: { day: Drift[]; night?: Drift[]; storm?: Drift[] };
}
