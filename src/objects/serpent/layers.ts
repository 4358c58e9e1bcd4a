import { Depth } from '../depths';

/** The serpent lies behind the terrain, so that the floor hides it as it burrows. A fallen head lies in front. */
export const Layer = {
  Glow: Depth.Terrain - 0.8,
  Flame: Depth.Terrain - 0.7,
  Spine: Depth.Terrain - 0.6,
  Outline: Depth.Terrain - 0.5,
  Body: Depth.Terrain - 0.4,
  Lane: Depth.Terrain - 0.3,
  Head: Depth.Terrain - 0.2,
  Mound: Depth.Prop,
  FallenHead: Depth.Enemy,
} as const;

/** The difference in depth between one segment and the next. */
export const SEGMENT_STEP = 0.001;
