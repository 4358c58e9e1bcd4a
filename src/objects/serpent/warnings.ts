import { clamp, type Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { moveOf } from '../../content/bosses/serpent/fight';
import type { Serpent } from '../../content/bosses/serpent/serpentState';
import { FLOOR, GIRTH, REST } from '../../simulation/serpent/tuning';
import type { Frame } from '../frame';
import { serpentFigures } from './figures';
import { Layer } from './layers';

/** Ticks in which a lane unrolls: few, since the tell is the player's time to read it. */
const UNROLL_TICKS = 7;
/** Points of the path to one arrow. */
const STRIDE = 2;
/** px under the floor at which a head no longer lifts it. */
const MOUND_DEPTH = 320;

/** The path that is still to come, and the heaving floor over a buried head. */
export function drawWarnings(frame: Frame, serpent: Serpent, head: Point): void {
  if (serpent.act === 'tell' || serpent.act === 'strike') drawLane(frame, serpent);
  const lift = clamp(1.3 - (head.y - FLOOR) / MOUND_DEPTH, 0, 1);
  if (head.y < FLOOR + GIRTH || lift === 0) return;
  const scaleY = lift * (frame.comfort.shake ? 1 + 0.15 * Math.sin(frame.time * 0.8) : 1);
  frame.stickers.put(serpentFigures.mound(), { x: head.x, y: FLOOR + 2, scaleY, depth: Layer.Mound });
}

function drawLane({ stickers, time, comfort }: Frame, serpent: Serpent): void {
  const { act, ticks, path } = serpent;
  const { speed, splash } = moveOf(serpent);
  const unrolled = act === 'tell' ? Math.min(1, (ticks + 1) / UNROLL_TICKS) : 1;
  const passed = act === 'strike' ? ticks : 0;
  // Counted from the end, so that the lane always reaches the floor.
  for (let step = path.length - 1; step >= passed + STRIDE; step -= STRIDE) {
    const [from, to] = [at(path, step - STRIDE), at(path, step)];
    if (step > path.length * unrolled || Math.min(from.y, to.y) > FLOOR + GIRTH) continue;
    stickers.put(serpentFigures.lane(speed * STRIDE, GIRTH), {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      rotation: Math.atan2(to.y - from.y, to.x - from.x),
      alpha: comfort.flashes ? 0.85 + 0.15 * Math.sin(step * 0.4 - time * 0.28) : 1,
      depth: Layer.Lane,
    });
  }
  if (splash > 0)
    stickers.put(serpentFigures.dome(splash, FLOOR - REST), { ...at(path, -1), depth: Layer.Lane });
}
