import { hasHandicap } from '../../content/handicaps';
import { centreOf, overlaps, type Box } from '../core/geometry';
import { BLOCK, seconds } from '../core/units';
import { face, launch, type Mover } from '../physics/movement';
import type { Attack, Enemy } from '../state';
import { landBlow } from './damage';
import type { Game } from './newGame';
import { STAND, type Intent } from './pathFollowing';
import { isInPlainSight } from './reach';

/** How one kind of enemy attacks. */
export interface AttackStyle {
  /** The length of each phase. With no `strike`, its body never bites. */
  ticks: Readonly<Record<Attack['phase'], number>>;
  /** px/s at which its body sets off. */
  speed: number;
  /** What it does at the end of the wind-up. */
  release(game: Game, enemy: Enemy): void;
}

/** Those of a lunge, from which other styles start. */
export const ATTACK_TICKS: AttackStyle['ticks'] = {
  windUp: seconds(0.3),
  strike: seconds(0.3),
  recover: seconds(0.6),
};

/** Ticks that a quick temper takes off a wind-up. */
const HASTE = 3;

/** px/s. A lunge is a low hop, which can be jumped over. */
const LUNGE_HOP = 200;

/** px in front of its body that an attack bites. */
const BITE = 10;

/** The usual attack: a low hop at the player, at so many px/s. */
export function lunging(speed: number): AttackStyle {
  return {
    ticks: ATTACK_TICKS,
    speed,
    release({ events }, enemy) {
      lunge(enemy, speed);
      events.push({ kind: 'lunge', who: enemy.kind, at: centreOf(enemy.body) });
    },
  };
}

/** Whether the player is level with an enemy, within so many pixels, and not behind a block. */
export function hasClearRun({ state: { player }, blocks }: Game, { body }: Enemy, range: number): boolean {
  const isLevel = Math.abs(player.body.bottom - body.bottom) < 0.75 * BLOCK;
  return isLevel && Math.abs(player.body.x - body.x) <= range && isInPlainSight(body, player.body, blocks);
}

export function lunge(mover: Mover, speed: number): void {
  launch(mover, { x: mover.facing * speed, y: -LUNGE_HOP }, ATTACK_TICKS.strike);
}

export function jawsOf({ body, facing }: Mover): Box {
  return { x: body.x + (facing < 0 ? -BITE : 0), y: body.y, width: body.width + BITE, height: body.height };
}

export function windUp({ state, events }: Game, enemy: Enemy, { ticks }: AttackStyle): Intent {
  face(enemy, state.player.body);
  enemy.attack = { phase: 'windUp', ticks: ticks.windUp - (hasHandicap(state, 'quickTempers') ? HASTE : 0) };
  events.push({ kind: 'windUp', who: enemy.kind, at: centreOf(enemy.body) });
  return STAND;
}

export function continueAttack(game: Game, enemy: Enemy, attack: Attack, style: AttackStyle): void {
  if (attack.phase === 'strike' && overlaps(jawsOf(enemy), game.state.player.body)) landBlow(game, enemy);
  if (--attack.ticks > 0) return;
  const next = attack.phase === 'windUp' && style.ticks.strike > 0 ? 'strike' : 'recover';
  enemy.attack = attack.phase === 'recover' ? null : { phase: next, ticks: style.ticks[next] };
  if (attack.phase === 'windUp') style.release(game, enemy);
}
