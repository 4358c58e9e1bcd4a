import { clamp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { TURN } from '../../../generation/art/brush';
import { WHITE } from '../../../generation/art/colour';
import { WANTED } from '../../../generation/art/gameplayColours';
import { FLAME, GEM, scaleColour } from '../../../generation/art/serpent/colours';
import type { Mien } from './pictures.look';
import { lairWidthOf } from './flight';
import { DEATH, isRoaring } from './cutscenes';
import { phaseOf, type Serpent } from './serpentState';
import { REST, TELL_TICKS } from '../../../simulation/serpent/tuning';
import { offset } from '../../../games/arena/rules/heading';
import { Depth } from '../../../objects/depths';
import { figures } from '../../../objects/figures';
import type { Frame } from '../../../objects/frame';
import { Rank } from '../../../objects/words/labels';
import { serpentFigures } from '../../../objects/serpent/figures';
import type { Glare } from '../../../objects/serpent/glare';
import { Layer } from '../../../objects/serpent/layers';

/** Ticks in which the head turns to a new pose, is white from a wound, and stirs before an opening ends. */
const TICKS = { turn: 9, flash: 5, stirring: 26 };
const DIZZY_STARS = 3;
/** px. Nearer to a wall than this, a fallen head faces the lair. */
const SNOUT = 76;
/** How far along its path it looks in a tell. */
const GAZE_STEPS = 14;

export function drawHead(frame: Frame, serpent: Serpent, point: Point, hue: number, glare: Glare): void {
  const { stickers, time, comfort } = frame;
  const { act, ticks } = serpent;
  const mien = mienOf(serpent);
  const rotation = angleOf(serpent, frame);
  const isStirring = act === 'open' && ticks > phaseOf(serpent).opening - TICKS.stirring;
  const swelling =
    act === 'dying' ? clamp((ticks - DEATH.unravelling) / (DEATH.burst - DEATH.unravelling), 0, 1) : 0;
  const isShaken = isStirring || isRoaring(serpent) || act === 'dying';
  // Stirring is a warning, so for a player who wants less motion it sways slowly instead.
  const tremor = isShaken ? 3 * Math.sin(time * (comfort.shake ? 1.9 : 0.25)) : 0;
  const isWhite = (act === 'dying' && glare.isWhiteHot) || time - glare.woundedAt < TICKS.flash;
  const size = 1 + 0.5 * swelling;

  stickers.put(serpentFigures.head(isWhite ? WHITE : scaleColour(hue, 0), mien), {
    x: point.x + tremor,
    y: point.y,
    rotation,
    scaleX: size,
    scaleY: Math.cos(rotation) < -0.05 ? -size : size,
    depth: act === 'open' || serpent.snake.head.y === REST ? Layer.FallenHead : Layer.Head,
  });
  const heat = act === 'tell' ? ticks / TELL_TICKS : swelling;
  if (heat > 0)
    stickers.put(figures.glow(FLAME, 84), { ...point, scaleX: 2 * heat * size, depth: Layer.Glow });
  if (act === 'open') drawOpening(frame, serpent, point);
}

/** A bare gem, circling stars, and for a phase's first opening the word. */
function drawOpening({ stickers, labels, time }: Frame, { attacks }: Serpent, { x, y }: Point): void {
  stickers.put(serpentFigures.gem(), {
    x,
    y: y - 34,
    scaleX: 1 + 0.12 * Math.sin(time * 0.3),
    depth: Layer.FallenHead + 0.1,
  });
  for (const star of range(DIZZY_STARS)) {
    const angle = time * 0.12 + (star * TURN) / DIZZY_STARS;
    const place = { x: x + 44 * Math.cos(angle), y: y - 66 + 10 * Math.sin(angle) };
    stickers.put(figures.spark(WANTED), {
      ...place,
      scaleX: 1.4 + 0.3 * Math.sin(angle),
      depth: Depth.Effect,
    });
  }
  if (attacks === 1) labels.add({ text: 'Strike!', size: 16, colour: GEM, x, y: y - 124, rank: Rank.Prompt });
}

function mienOf(serpent: Serpent): Mien {
  const { act, ticks } = serpent;
  if (act === 'open' || (act === 'dying' && ticks > DEATH.throes)) return 'dazed';
  // A gaping jaw would hang through the floor.
  if (serpent.snake.head.y === REST) return 'glare';
  return act === 'tell' || act === 'strike' || act === 'dying' || isRoaring(serpent) ? 'roar' : 'glare';
}

/** It looks where it is going; but down its lane in a tell, level when it has fallen, and at the player to roar. */
function angleOf(serpent: Serpent, { game, between }: Frame): number {
  const { act, ticks, path, snake } = serpent;
  const angle = Math.atan2(snake.heading.y, snake.heading.x);
  const toPlayer = offset(snake.head, game.state.player.body.center);
  if (isRoaring(serpent)) return Math.atan2(-0.25, Math.sign(toPlayer.x) || 1);
  if (act !== 'tell' && act !== 'open') return angle;

  const toMiddle = lairWidthOf(game) / 2 - snake.head.x;
  const isAtWall = Math.abs(toMiddle) > lairWidthOf(game) / 2 - SNOUT;
  const level = { x: isAtWall ? toMiddle : at(path, -1).x - at(path, -GAZE_STEPS).x, y: 0 };
  const gaze = act === 'tell' ? offset(at(path, 0), at(path, GAZE_STEPS)) : level;
  const turn = ((Math.atan2(gaze.y, gaze.x) - angle + 1.5 * TURN) % TURN) - TURN / 2;
  return angle + turn * Math.min(1, (ticks + between) / TICKS.turn);
}
