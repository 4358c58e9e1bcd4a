import { clamp, lerp, type Point } from '../../../../engine/core/geometry';
import type { Mien } from '../face';
import { ACTS } from './acts';
import type { Motion } from './stance';

/** In ticks. */
const BLINK = { every: 200, lasts: 7 };
const GLANCE = { every: 430, lasts: 60 };
const SYLLABLE = 7;
/** px above the floor that the eyes are. */
const EYE_LEVEL = 24;
const QUICKNESS = 0.3;

/** Eyes turn to what is watched, or else to where the creature is going. An idle one glances behind it. */
export function turnEyes(gaze: Point, { x, y, sight, moved, facing, footing, time }: Motion): Point {
  const isGlancing = moved.x === 0 && time % GLANCE.every > GLANCE.every - GLANCE.lasts;
  const ahead = footing === 'wall' || isGlancing ? -facing : facing;
  const way = sight
    ? { x: (sight.x - x) / 20, y: (sight.y - y + EYE_LEVEL) / 20 }
    : { x: ahead * (0.6 + Math.abs(moved.x) / 10), y: clamp(moved.y / 6, -1.5, 1.5) };
  const far = Math.max(1, Math.hypot(way.x, way.y));
  return { x: lerp(gaze.x, way.x / far, QUICKNESS), y: lerp(gaze.y, way.y / far, QUICKNESS) };
}

export function mienOf({ act, acted, footing, moved, time }: Motion): Mien {
  if (act === 'talk' && Math.floor(acted / SYLLABLE) % 2 === 0) return 'eager';
  const isBlinking = time % BLINK.every >= BLINK.every - BLINK.lasts;
  return (
    ACTS[act].mien ?? (footing === 'air' && Math.abs(moved.y) > 4 ? 'eager' : isBlinking ? 'blink' : 'calm')
  );
}
