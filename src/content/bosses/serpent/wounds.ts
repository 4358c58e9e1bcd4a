// What the player's weapons do to the serpent.
import { centreOf, clamp, overlaps, type Place, placeAt, type Point } from '../../../engine/core/geometry';
import { seconds } from '../../../engine/core/units';
import type { Blow, BossPart, Game, Target } from '../../../engine/definitions';
import type { ElementKind } from '../../../engine/events';
import { BURN } from '../../../engine/simulation/elements';
import { boxOfShot } from '../../../engine/simulation/projectiles';
import { heart } from '../../pickups/heart';
import { beginDying } from './cutscenes';
import { announce, facingOf, lairWidthOf } from './flight';
import { fallFrom } from './moves';
import { isUnmasked, type Plate, platesOf } from './plates';
import {
  begin,
  FLOOR,
  headBox,
  isDown,
  PHASE_HEART,
  phaseNumber,
  type Serpent,
  setHealth,
} from './serpentState';

/** Ticks within which its mask rings only once. */
const CLINK_TICKS = 6;
/** What it loses with a shell. */
const SHELL_HEALTH = 1;
/** Ticks that frost adds to an opening, once. */
const CHILL_TICKS = seconds(1);

/** Its head, and the plates that none of its own shots is passing: a plate would stop them. */
export function serpentTargets(game: Game, serpent: Serpent): Target[] {
  if (serpent.hp === 0) return [];
  const shots = game.state.shots.filter(({ isHostile }) => isHostile).map(boxOfShot);
  const plates = platesOf(serpent)
    .filter(({ body }) => !shots.some((shot) => overlaps(shot, body)))
    .map((plate): Target => ({
      name: plate.name,
      body: plate.body,
      isFoe: true,
      hit: (blow) => hitPlate(game, serpent, plate, blow),
    }));
  const head: Target = {
    name: serpent.name,
    body: headBox(serpent),
    isFoe: true,
    boss: headPart(game, serpent),
    hit: (blow) => hitHead(game, serpent, blow),
  };
  return serpent.snake.head.y < FLOOR ? [head, ...plates] : plates;
}

function headPart(game: Game, serpent: Serpent): BossPart {
  const at = { ...serpent.snake.head };
  return {
    facing: facingOf(game, serpent),
    element: elementOnSerpent(serpent),
    interrupt() {
      const isAttacking = (serpent.act === 'tell' || serpent.act === 'strike') && !isDown(serpent);
      if (isAttacking) fell(game, serpent);
      return isAttacking;
    },
    setAlight() {
      if (serpent.burning > 0 || serpent.hp === 0) return;
      serpent.burning = BURN.ticks;
      game.events.push({ kind: 'ignite', at });
    },
    freeze() {
      if (serpent.act !== 'open' || serpent.chill > 0) return;
      serpent.chill = CHILL_TICKS;
      game.events.push({ kind: 'freeze', at });
    },
  };
}

function elementOnSerpent({ burning, chill }: Serpent): ElementKind | undefined {
  return burning > 0 ? 'fire' : chill > 0 ? 'frost' : undefined;
}

/** A tick of its burning. */
export function smoulder(game: Game, serpent: Serpent): void {
  if (serpent.burning > 0 && --serpent.burning % BURN.every === 0) wound(game, serpent, 1);
}

/** A blow that would send a body flying drives the plate into the next. */
function hitPlate(game: Game, serpent: Serpent, plate: Plate, blow: Blow): boolean {
  if (blow.isHostile || serpent.hp === 0) return false;
  const next = platesOf(serpent).find(({ index }) => index === plate.index - 1);
  kindle(game, serpent, plate);
  if (next && blow.force === 'flinging' && blow.from !== 'everywhere') kindle(game, serpent, next);
  return true;
}

/** Lights a plate for this flight, and breaks its shell, which is a kill. */
function kindle(game: Game, serpent: Serpent, { index, name, body }: Plate): void {
  const at = centreOf(body);
  if (serpent.act === 'soar' && !serpent.lit.includes(index)) {
    const wasMasked = !isUnmasked(serpent);
    serpent.lit.push(index);
    announce(game, 'kindle', at);
    if (wasMasked && isUnmasked(serpent)) announce(game, 'unmask', serpent.snake.head);
  }
  if (serpent.broken.includes(index)) return;
  serpent.broken.push(index);
  game.events.push({
    kind: 'death',
    who: serpent.kind,
    name,
    at,
    ground: groundUnder(game, at),
    isHostile: false,
    element: elementOnSerpent(serpent),
  });
  announce(game, 'crack', at);
  drain(game, serpent, SHELL_HEALTH);
}

function hitHead(game: Game, serpent: Serpent, blow: Blow): boolean {
  if (blow.isHostile || serpent.hp === 0) return false;
  const isRidden = isUnmasked(serpent);
  if (!isRidden && !isDown(serpent) && !passesMask(blow)) return clink(game, serpent);
  if (isRidden) fell(game, serpent);
  wound(game, serpent, blow.strength + (isRidden ? serpent.lit.length : 0));
  return true;
}

/** Blasts, arcs and Ghost weapons do, as they pass a shield. */
function passesMask({ from, force }: Blow): boolean {
  return from === 'everywhere' || (from === 'above' && force === 'heavy');
}

function fell(game: Game, serpent: Serpent): void {
  const { head } = serpent.snake;
  serpent.path = fallFrom({ ...head }, facingOf(game, serpent), lairWidthOf(game));
  serpent.volley = [];
  begin(serpent, 'fall');
  announce(game, 'felled', head);
}

/** A blow that does not tell. */
function clink(game: Game, serpent: Serpent): false {
  const { tick } = game.state;
  if (serpent.clinkAt !== null && tick < serpent.clinkAt + CLINK_TICKS) return false;
  serpent.clinkAt = tick;
  announce(game, 'clink', serpent.snake.head);
  return false;
}

function wound(game: Game, serpent: Serpent, damage: number): void {
  serpent.hurtAt = game.state.tick;
  game.events.push({ kind: 'effect', effect: 'serpent hurt', amount: damage, at: { ...serpent.snake.head } });
  drain(game, serpent, damage);
}

function drain(game: Game, serpent: Serpent, damage: number): void {
  const { state } = game;
  if (serpent.hp === 0) return;
  const phase = phaseNumber(serpent);
  for (const segment of setHealth(serpent, Math.max(0, serpent.hp - damage))) announce(game, 'shed', segment);
  if (serpent.hp === 0) {
    state.tally.kills++;
    beginDying(game, serpent);
  } else if (phaseNumber(serpent) > phase) {
    state.loot.push({ kind: heart.kind, count: PHASE_HEART, place: groundUnder(game, serpent.snake.head) });
  }
}

/** It flies through walls and the floor, where nothing could be picked up. */
function groundUnder({ blocks }: Game, { x, y }: Point): Place {
  const { column, row } = placeAt({ x, y: clamp(y, 0, FLOOR - 1) });
  return blocks.restingPlace({ column: clamp(column, 0, blocks.columns - 1), row });
}
