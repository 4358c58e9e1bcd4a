import type { Point } from '../../engine/core/geometry';

export interface CameraShot {
  /** What the camera is on, in world pixels. Without it, the camera is on the player. */
  look?: Point;
  ticks: number;
  /** An arrow bobs over the spot. */
  isPointedAt?: boolean;
  /** Large, over the picture. */
  title?: string;
  /** In the lower bar. */
  caption?: string;
}

/** A camera script. The world stands still while it runs. */
export interface Cutscene {
  shots: CameraShot[];
}
