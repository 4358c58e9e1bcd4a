import { clamp, lerp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { offset, unit } from '../../../engine/core/vectors';
import { TURN } from '../../../generation/art/brush';
import { WHITE } from '../../../generation/art/colour';
import { FROST, WANTED } from '../../../generation/art/gameplayColours';
import { Depth } from '../../../objects/depths';
import type { FlashLimiter } from '../../../objects/effects/flashLimiter';
import { figures } from '../../../objects/figures';
import { drawFlames } from '../../../objects/fireView';
import type { Frame } from '../../../objects/frame';
import { Rank } from '../../../objects/words/labels';
import { DEATH, isRoaring } from './cutscenes';
import { moveOf } from './fight';
import { facingOf } from './flight';
import { isAblaze, strikeTicks } from './moves';
import {
  FLAME,
  GEM,
  scaleColour,
  SEGMENT_RADIUS,
  serpentFigures,
  WHITE_HOT,
  type Mien,
} from './pictures.look';
import { isPlated, isUnmasked } from './plates';
import { FLOOR, isDown, openingOf, REST, TELL_TICKS, type Serpent } from './serpentState';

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
  { sprites, comfort, time }: Frame,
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

    sprites.put(serpentFigures.outline(radius + OUTLINE), { ...point, depth: Layer.Outline });
    sprites.put(serpentFigures.segment(colour, radius), { ...point, depth });
    const belly = BELLY_OFFSET * size * roll;
    const underside = { x: point.x - heading.y * belly, y: point.y + heading.x * belly };
    sprites.put(serpentFigures.belly(), {
      ...underside,
      rotation,
      scaleX: size,
      depth: depth + SEGMENT_STEP / 2,
    });

    const turned = { ...point, rotation, depth: Layer.Spine };
    if (index === spine.length - 1) sprites.put(serpentFigures.tail(), turned);
    else if (index % EVERY.spine === 1 && !isPlated(index))
      sprites.put(serpentFigures.spine(), { ...turned, scaleX: size, scaleY: size * roll });
    if (index % EVERY.glow === 0) {
      sprites.put(figures.light(isLit ? FLAME : scaleColour(hue, 0.5), GLOW_RADIUS), {
        ...point,
        alpha: 0.6,
        depth: Layer.Glow,
      });
    }
    if (isLit && index % EVERY.flame === 0) {
      const flicker = 1 + 0.14 * Math.sin((comfort.flashes ? time * 0.9 : 0) + index * 1.7);
      sprites.put(serpentFigures.flame(), { ...turned, scaleX: flicker * (0.3 + size), depth: Layer.Flame });
    }
  });
}

/** Exactly the part of it that hurts is on fire. */
function burningSegments(serpent: Serpent): number {
  if (serpent.act !== 'strike' || !isAblaze(moveOf(serpent), serpent.path, serpent.ticks)) return 0;
  const { blaze, speed } = moveOf(serpent);
  return 1 + (Math.min(blaze, serpent.ticks) * speed) / serpent.snake.spacing;
}

/** Ticks in which the head turns to a new pose, is white from a wound, and stirs before an opening ends. */
const TICKS = { turn: 9, flash: 5, stirring: 26 };
const DIZZY_STARS = 3;
/** How far along its path it looks in a tell. */
const GAZE_STEPS = 14;

export function drawHead(frame: Frame, serpent: Serpent, point: Point, hue: number, glare: Glare): void {
  const { sprites, time, comfort } = frame;
  const { act, ticks } = serpent;
  const mien = mienOf(serpent);
  const rotation = angleOf(serpent, frame);
  const isStirring = act === 'open' && ticks > openingOf(serpent) - TICKS.stirring;
  const swelling =
    act === 'dying' ? clamp((ticks - DEATH.unravelling) / (DEATH.burst - DEATH.unravelling), 0, 1) : 0;
  const isShaken = isStirring || isRoaring(serpent) || act === 'dying';
  // Stirring is a warning, so for a player who wants less motion it sways slowly instead.
  const tremor = isShaken ? 3 * Math.sin(time * (comfort.motion ? 1.9 : 0.25)) : 0;
  const isWhite = (act === 'dying' && glare.isWhiteHot) || time - glare.woundedAt < TICKS.flash;
  const size = 1 + 0.5 * swelling;

  const skin = serpent.chill > 0 ? FROST : scaleColour(hue, 0);

  sprites.put(serpentFigures.head(isWhite ? WHITE : skin, mien), {
    x: point.x + tremor,
    y: point.y,
    rotation,
    scaleX: size,
    scaleY: Math.cos(rotation) < -0.05 ? -size : size,
    depth: isDown(serpent) || isOnFloor(serpent) ? Layer.FallenHead : Layer.Head,
  });
  const heat = act === 'tell' ? ticks / TELL_TICKS : swelling;
  if (heat > 0)
    sprites.put(figures.glow(FLAME, 84), { ...point, scaleX: 2 * heat * size, depth: Layer.Glow });
  if (serpent.burning > 0 || (isDown(serpent) && burningSegments(serpent) > 0))
    drawFlames(frame, { x: point.x, y: point.y - 20 }, 1.2);
  if (isDown(serpent) || isUnmasked(serpent)) drawGem(frame, serpent, point);
  if (act === 'open') drawStars(frame, point);
}

/** It shows whenever the head can be hurt, with the word until it has been. */
function drawGem({ sprites, labels, time }: Frame, serpent: Serpent, { x, y }: Point): void {
  sprites.put(serpentFigures.gem(), {
    x,
    y: y - 34,
    scaleX: 1 + 0.12 * Math.sin(time * 0.3),
    depth: Layer.FallenHead + 0.1,
  });
  if (serpent.hurtAt === null || isUnmasked(serpent))
    labels.add({ text: 'Strike!', size: 16, colour: GEM, x, y: y - 96, rank: Rank.Prompt });
}

function drawStars({ sprites, time }: Frame, { x, y }: Point): void {
  for (const star of range(DIZZY_STARS)) {
    const angle = time * 0.12 + (star * TURN) / DIZZY_STARS;
    const place = { x: x + 44 * Math.cos(angle), y: y - 66 + 10 * Math.sin(angle) };
    sprites.put(figures.spark(WANTED), {
      ...place,
      scaleX: 1.4 + 0.3 * Math.sin(angle),
      depth: Depth.Effect,
    });
  }
}

function isOnFloor({ snake: { head } }: Serpent): boolean {
  return head.y >= REST && head.y < FLOOR;
}

function mienOf(serpent: Serpent): Mien {
  const { act, ticks } = serpent;
  if (act === 'open' || act === 'fall' || (act === 'dying' && ticks > DEATH.throes)) return 'dazed';
  if (isDown(serpent) || isUnmasked(serpent)) return 'bare';
  // A gaping jaw would hang through the floor.
  if (isOnFloor(serpent)) return 'glare';
  return act === 'tell' || act === 'strike' || act === 'dying' || isRoaring(serpent) ? 'roar' : 'glare';
}

/** It looks where it is going; but down its lane in a tell, level when it has fallen, and at the player to roar. */
function angleOf(serpent: Serpent, { game, between }: Frame): number {
  const { act, path, snake } = serpent;
  const angle = Math.atan2(snake.heading.y, snake.heading.x);
  const toPlayer = offset(snake.head, game.state.player.body.center);
  if (isRoaring(serpent)) return Math.atan2(-0.25, Math.sign(toPlayer.x) || 1);
  if (act === 'fall' || (act !== 'tell' && !isDown(serpent))) return angle;

  const level = { x: facingOf(game, serpent), y: 0 };
  const gaze = act === 'tell' ? offset(at(path, 0), path[GAZE_STEPS] ?? at(path, -1)) : level;
  const turn = ((Math.atan2(gaze.y, gaze.x) - angle + 1.5 * TURN) % TURN) - TURN / 2;
  return angle + turn * Math.min(1, (ticksInPose(serpent) + between) / TICKS.turn);
}

/** A head that came down before its opening began has turned already. */
function ticksInPose({ act, ticks, path, volley }: Serpent): number {
  if (act === 'strike') return ticks - path.length;
  return act === 'open' && strikeTicks(path, volley) > path.length ? Infinity : ticks;
}

/** The serpent fills much of the screen, so each time that it would turn white, it asks first. */
export class Glare {
  /** When the last wound that may flash was dealt, in the view's ticks. */
  woundedAt = -Infinity;
  /** Whether the present strike, or the end of its death, may be white-hot. */
  isWhiteHot = false;
  private hurtAt: number | null | undefined;
  private wasHot = false;

  constructor(private readonly flashes: FlashLimiter) {}

  tick({ act, ticks, hurtAt }: Pick<Serpent, 'act' | 'ticks' | 'hurtAt'>, time: number): void {
    const isNewWound = hurtAt !== null && this.hurtAt !== undefined && hurtAt !== this.hurtAt;
    if (isNewWound && this.flashes.claim(time)) this.woundedAt = time;
    const isHot = act === 'strike' || (act === 'dying' && ticks > (DEATH.unravelling + DEATH.burst) / 2);
    if (isHot !== this.wasHot) this.isWhiteHot = isHot && this.flashes.claim(time);
    [this.hurtAt, this.wasHot] = [hurtAt, isHot];
  }
}

/** The serpent lies behind the terrain, so that the floor hides it as it burrows. A fallen head lies in front. */
export const Layer = {
  Glow: Depth.Terrain - 0.8,
  Flame: Depth.Terrain - 0.7,
  Spine: Depth.Terrain - 0.6,
  Outline: Depth.Terrain - 0.5,
  Body: Depth.Terrain - 0.4,
  Plate: Depth.Terrain - 0.32,
  Lane: Depth.Terrain - 0.3,
  Head: Depth.Terrain - 0.2,
  Mound: Depth.Prop,
  FallenHead: Depth.Enemy,
} as const;

/** The difference in depth between one segment and the next. */
const SEGMENT_STEP = 0.001;
