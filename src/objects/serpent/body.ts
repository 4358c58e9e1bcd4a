import { clamp, lerp, type Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { VIEW } from '../../engine/core/units';
import { SEGMENT_RADIUS } from '../../generation/art/serpent/body';
import { FLAME, GEM, scaleColour, WHITE_HOT } from '../../generation/art/serpent/colours';
import { moveOf } from '../../content/bosses/serpent/fight';
import type { Serpent } from '../../content/bosses/serpent/serpentState';
import { offset, unit } from '../../games/arena/rules/heading';
import { figures } from '../figures';
import type { Frame } from '../frame';
import { serpentFigures } from './figures';
import type { Glare } from './glare';
import { Layer, SEGMENT_STEP } from './layers';

/** px */
const TAIL_RADIUS = 9;
const OUTLINE = 3;
const BELLY_OFFSET = 17;
const GLOW_RADIUS = 84;
const SIZES_A_PIXEL = 2;
/** Every so many segments have one of these. */
const EVERY = { spine: 3, flame: 2, glow: 6 };
/** Ticks that the flash of a wound takes to run down one segment, and the segments that it covers. */
const FLASH = { pace: 0.3, width: 9 };

export function drawBody(
  { stickers, comfort, time }: Frame,
  serpent: Serpent,
  spine: readonly Point[],
  hue: number,
  glare: Glare,
): void {
  const burning = burningSegments(serpent);
  const flashAt = (time - glare.woundedAt) / FLASH.pace;

  spine.forEach((point, index) => {
    if (point.y > VIEW.height) return;
    const along = index / Math.max(1, spine.length - 1);
    // Each size is painted, since Canvas takes ten times as long over a picture that is scaled.
    const radius = Math.round(lerp(SEGMENT_RADIUS, TAIL_RADIUS, along ** 2) * SIZES_A_PIXEL) / SIZES_A_PIXEL;
    const size = radius / SEGMENT_RADIUS;
    const heading = index === 0 ? serpent.snake.heading : unit(offset(point, at(spine, index - 1)));
    const rotation = Math.atan2(heading.y, heading.x);
    // It rolls over as it turns round, so that its back is always uppermost.
    const roll = clamp(heading.x * 3, -1, 1);
    const isLit = index < burning;
    const isFlashing = index <= flashAt && index > flashAt - FLASH.width;
    const colour = isLit && glare.isWhiteHot ? WHITE_HOT : isFlashing ? GEM : scaleColour(hue, along);
    const depth = Layer.Body - index * SEGMENT_STEP;

    stickers.put(serpentFigures.outline(radius + OUTLINE), { ...point, depth: Layer.Outline });
    stickers.put(serpentFigures.segment(colour, radius), { ...point, depth });
    const belly = BELLY_OFFSET * size * roll;
    const underside = { x: point.x - heading.y * belly, y: point.y + heading.x * belly };
    stickers.put(serpentFigures.belly(), {
      ...underside,
      rotation,
      scaleX: size,
      depth: depth + SEGMENT_STEP / 2,
    });

    const turned = { ...point, rotation, depth: Layer.Spine };
    if (index === spine.length - 1) stickers.put(serpentFigures.tail(), turned);
    else if (index % EVERY.spine === 1)
      stickers.put(serpentFigures.spine(), { ...turned, scaleX: size, scaleY: size * roll });
    if (index % EVERY.glow === 0) {
      stickers.put(figures.glow(isLit ? FLAME : scaleColour(hue, 0.5), GLOW_RADIUS), {
        ...point,
        alpha: 0.6,
        depth: Layer.Glow,
      });
    }
    if (index < burning && index % EVERY.flame === 0) {
      const flicker = 1 + 0.14 * Math.sin((comfort.flashes ? time * 0.9 : 0) + index * 1.7);
      stickers.put(serpentFigures.flame(), { ...turned, scaleX: flicker * (0.3 + size), depth: Layer.Flame });
    }
  });
}

/** Exactly the part of it that hurts is on fire. */
function burningSegments(serpent: Serpent): number {
  if (serpent.act !== 'strike') return 0;
  const { blaze, speed } = moveOf(serpent);
  return 1 + (Math.min(blaze, serpent.ticks) * speed) / serpent.snake.spacing;
}
