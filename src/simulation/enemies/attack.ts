import { centreOf, overlaps, sideOf, type Box } from '../../core/geometry';
import { BLOCK, seconds } from '../../core/units';
import { launch, type Mover } from '../../physics/mover';
import { hasHandicap } from '../adventure/handicaps';
import { landBlow } from '../combat';
import type { Game } from '../game';
import { isInPlainSight } from '../reach';
import type { Attack, Enemy } from '../state';
import type { Intent, Species } from './species';
import { STAND } from './travel';

export const ATTACK_TICKS: Readonly<Record<Attack['phase'], number>> = {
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

/** Whether the player is level with an enemy, within so many pixels, and not behind a block. */
export function hasClearRun({ state: { player }, blocks }: Game, { body }: Enemy, range: number): boolean {
  const isLevel = Math.abs(player.body.bottom - body.bottom) < 0.75 * BLOCK;
  return isLevel && Math.abs(player.body.x - body.x) <= range && isInPlainSight(body, player.body, blocks);
}

export function windUp({ state, events }: Game, enemy: Enemy): Intent {
  enemy.facing = sideOf(state.player.body.x - enemy.body.x);
  enemy.attack = {
    phase: 'windUp',
    ticks: ATTACK_TICKS.windUp - (hasHandicap(state, 'quickTempers') ? HASTE : 0),
  };
  events.push({ kind: 'windUp', who: enemy.kind, at: centreOf(enemy.body) });
  return STAND;
}

export function lunge(mover: Mover, speed: number): void {
  launch(mover, { x: mover.facing * speed, y: -LUNGE_HOP }, ATTACK_TICKS.strike);
}

export function jawsOf({ body, facing }: Mover): Box {
  return { x: body.x + (facing < 0 ? -BITE : 0), y: body.y, width: body.width + BITE, height: body.height };
}

export function continueAttack(
  game: Game,
  enemy: Enemy,
  attack: Attack,
  species: Pick<Species, 'release' | 'lungeSpeed'>,
): void {
  if (attack.phase === 'strike' && overlaps(jawsOf(enemy), game.state.player.body)) landBlow(game, enemy);
  if (--attack.ticks > 0) return;

  if (attack.phase === 'windUp') {
    enemy.attack = { phase: 'strike', ticks: ATTACK_TICKS.strike };
    if (species.release) {
      species.release(game, enemy);
    } else {
      lunge(enemy, species.lungeSpeed);
      game.events.push({ kind: 'lunge', who: enemy.kind, at: centreOf(enemy.body) });
    }
  } else {
    enemy.attack = attack.phase === 'strike' ? { phase: 'recover', ticks: ATTACK_TICKS.recover } : null;
  }
}
