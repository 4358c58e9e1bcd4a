// The course that every enemy's attack takes: a wind-up, a strike and a recovery.
import { type Box, centreOf, overlaps } from '../core/geometry';
import { range } from '../core/lists';
import { BLOCK } from '../core/units';
import type { AttackType, Game } from '../definitions';
import { face, type Mover } from '../physics/movement';
import { isInPlainSight } from '../physics/reach';
import type { Attack, Enemy } from '../state';
import { attackOf, blowOf, enemyTypeOf, landBlow } from './damage';
import { type Intent, STAND } from './pathFollowing';
import { hitOnce } from './targets';

/** px in front of its body that an attack bites. */
export const BITE = 10;

export function attackTypeOf(game: Game, enemy: Enemy): AttackType {
  const attack = attackOf(game, enemy);
  if (!attack) throw new Error(`The enemy "${enemy.kind}" winds up, but its definition has no attack`);
  return attack;
}

/** Whether it is attacking, or is the sort to and has seen the player. */
export function isMenacing(game: Game, enemy: Enemy): boolean {
  return !!enemy.attack || (enemy.seesPlayer && enemyTypeOf(game, enemy).temper === 'hostile');
}

/** Whether the player is level with an enemy, within so many pixels, and not behind a block. */
export function hasClearRun({ state: { player }, blocks }: Game, { body }: Enemy, range: number): boolean {
  const isLevel = Math.abs(player.body.bottom - body.bottom) < 0.75 * BLOCK;
  return isLevel && Math.abs(player.body.x - body.x) <= range && isInPlainSight(body, player.body, blocks);
}

function jawsOf({ body, facing }: Mover): Box {
  return { x: body.x + (facing < 0 ? -BITE : 0), y: body.y, width: body.width + BITE, height: body.height };
}

/** Begins an enemy's attack. */
export function windUp(game: Game, enemy: Enemy): Intent {
  const { body } = game.state.player;
  face(enemy, body);
  const ticks = attackTypeOf(game, enemy).ticks.windUp;
  enemy.attack = { phase: 'windUp', ticks, aim: centreOf(body), struck: [] };
  game.events.push({ kind: 'windUp', who: enemy.kind, at: centreOf(enemy.body) });
  return STAND;
}

/** A gait calls this on every tick of an attack that it has to move the body for. */
export function continueAttack(game: Game, enemy: Enemy, attack: Attack): void {
  const type = attackTypeOf(game, enemy);
  if (attack.phase === 'windUp' && attack.ticks > (type.commits ?? Infinity)) {
    const { body } = game.state.player;
    face(enemy, body);
    attack.aim = centreOf(body);
  }
  const { phase, aim } = attack;
  if (phase === 'strike') bite(game, enemy, attack);
  if (--attack.ticks > 0) return;
  if (phase === 'recover') {
    enemy.attack = null;
    return;
  }
  const next = phase === 'windUp' && type.ticks.strike > 0 ? 'strike' : 'recover';
  enemy.attack = { phase: next, ticks: type.ticks[next], aim, struck: [enemy.name] };
  if (phase === 'windUp') type.release(game, enemy, aim);
}

function bite(game: Game, enemy: Enemy, { struck }: Attack): void {
  const jaws = jawsOf(enemy);
  if (overlaps(jaws, game.state.player.body)) landBlow(game, enemy);
  if (game.rules.isAdventure)
    hitOnce(game, jaws, struck, { strength: blowOf(game, enemy), side: enemy.facing, isHostile: true });
}

/** For `foresee`: where a copy of an enemy bites on each of some ticks, as `step` moves it on. */
export function bitesOf(copy: Mover, ticks: number, step: () => void): Box[] {
  return range(ticks).map(() => {
    const jaws = jawsOf(copy);
    step();
    return jaws;
  });
}
