// What the player's weapons do to the serpent.
import { padded, placeAt, type Point } from '../../../engine/core/geometry';
import type { Game, Target } from '../../../engine/definitions';
import { heart } from '../../pickups/heart';
import { beginDying } from './cutscenes';
import { beginAttack } from './fight';
import { announce } from './flight';
import {
  begin,
  FLOOR,
  GIRTH,
  headBox,
  OPENING_LIMIT,
  PHASE_HEALTH,
  PHASE_HEART,
  type Serpent,
  setHealth,
} from './serpentState';

/** Every so many segments make one plate of armour. */
const PLATE_SEGMENTS = 3;
/** Ticks within which its armour rings only once: a blast touches many plates. */
const CLINK_TICKS = 6;

/** Its head, and its armour. While it lies open the body is left out, so that it shields the head from no shot. */
export function serpentTargets(game: Game, serpent: Serpent): Target[] {
  if (serpent.hp === 0) return [];
  const { name, snake, act } = serpent;
  const head: Target = {
    name,
    body: headBox(serpent),
    isFoe: true,
    hit({ strength }) {
      if (serpent.act !== 'open') return clink(game, serpent, snake.head);
      wound(game, serpent, strength);
      return true;
    },
  };
  if (act === 'open') return [head];

  const plates = snake.segments
    .filter(({ y }, index) => index % PLATE_SEGMENTS === PLATE_SEGMENTS - 1 && y < FLOOR)
    .map((point): Target => ({
      name: `${name}'s armour`,
      body: padded({ ...point, width: 0, height: 0 }, GIRTH),
      isFoe: false,
      hit: () => clink(game, serpent, point),
    }));
  return snake.head.y < FLOOR ? [head, ...plates] : plates;
}

/** A blow that does not tell. */
function clink(game: Game, serpent: Serpent, at: Point): false {
  const { tick } = game.state;
  if (serpent.clinkAt !== null && tick < serpent.clinkAt + CLINK_TICKS) return false;
  serpent.clinkAt = tick;
  announce(game, 'clink', at);
  return false;
}

function wound(game: Game, serpent: Serpent, strength: number): void {
  const { state, events } = game;
  const at = { ...serpent.snake.head };
  const leftInPhase = serpent.hp % PHASE_HEALTH || PHASE_HEALTH;
  const damage = Math.min(strength, OPENING_LIMIT - serpent.taken, leftInPhase);
  serpent.taken += damage;
  serpent.hurtAt = state.tick;
  events.push({ kind: 'effect', effect: 'serpent hurt', amount: damage, at });
  for (const segment of setHealth(serpent, serpent.hp - damage)) announce(game, 'shed', segment);

  if (serpent.hp === 0) {
    state.tally.kills++;
    beginDying(game, serpent);
  } else if (damage === leftInPhase) {
    state.loot.push({ kind: heart.kind, count: PHASE_HEART, place: placeAt(at) });
    serpent.attacks = 0;
    begin(serpent, 'roar');
  } else if (serpent.taken === OPENING_LIMIT) {
    beginAttack(game, serpent);
  }
}
