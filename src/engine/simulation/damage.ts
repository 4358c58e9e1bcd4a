// What a blow does to whoever takes it.
import { centreOf, sideOf, type Side } from '../core/geometry';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import { feetOf } from '../physics/arcade';
import { launch } from '../physics/movement';
import type { Enemy, Player } from '../state';
import { dropOnSafeGround, layDown } from './items';
import { after } from './schedule';
import { boonsOf, damageFrom, healthOf, statOf } from './stats';

/** Speeds in px/s, and ticks without control. */
const KNOCK_BACK = {
  enemy: { x: 340, y: -220, stun: 14 },
  player: { x: 380, y: -320, stun: 12 },
};

export const ENEMY_HURT_TICKS = seconds(0.75);
const PLAYER_SAFE_TICKS = seconds(1);
export const RESTART_DELAY = seconds(0.8);

export function woundEnemy(game: Game, enemy: Enemy, damage: number, side: Side): void {
  const { state } = game;
  // Two blows of one tick can find the same enemy.
  if (enemy.hp === 0) return;
  const at = centreOf(enemy.body);
  enemy.hp = Math.max(0, enemy.hp - damage);
  enemy.hurtTicks = ENEMY_HURT_TICKS;
  game.events.push({ kind: 'hit', who: enemy.kind, name: enemy.name, at, damage, side });
  if (enemy.prize) layDown(game, enemy.prize, feetOf(enemy.body), enemy.safeGround);
  enemy.prize = null;

  if (enemy.hp === 0) {
    state.enemies = state.enemies.filter((other) => other !== enemy);
    state.tally.kills++;
    game.events.push({ kind: 'death', who: enemy.kind, at, ground: enemy.safeGround });
  } else if (!enemy.elite) {
    const { x, y, stun } = KNOCK_BACK.enemy;
    launch(enemy, { x: side * x, y }, stun);
    enemy.attack = enemy.flight = null;
  }
}

export function isSafe(player: Player): boolean {
  return player.safeTicks > 0 || player.sheltered || player.dead || player.dash.ticks > 0;
}

/** An enemy's attack lands, unless the player is safe. */
export function landBlow(game: Game, { strength, body }: Enemy): void {
  hitPlayer(game, strength, body.center.x);
}

/** Knocks the player away from an x and hurts them, unless they are safe. */
export function hitPlayer(game: Game, strength: number, fromX: number): void {
  const { state } = game;
  const { player } = state;
  if (isSafe(player) || game.isInvincible) return;
  if (boonsOf(game).some((boon) => boon.absorb?.(game))) {
    player.safeTicks = PLAYER_SAFE_TICKS;
    game.events.push({ kind: 'shielded', at: centreOf(player.body) });
    return;
  }
  const side = sideOf(player.body.center.x - fromX);
  const { x, y, stun } = KNOCK_BACK.player;
  launch(player, { x: side * x, y }, stun);
  woundPlayer(game, damageFrom(strength, statOf(game, 'defence')) + game.rules.extraDamage, side);
}

export function woundPlayer(game: Game, damage: number, side: Side): void {
  const { state } = game;
  const { player, run } = state;
  const at = centreOf(player.body);
  const health = healthOf(game);
  state.tally.damageTaken += Math.min(damage, health);
  player.wounds += damage;
  player.safeTicks = PLAYER_SAFE_TICKS;
  game.events.push({ kind: 'hit', who: 'player', name: player.name, at, damage, side });
  if (damage < health) return;

  player.dead = true;
  state.tally.deaths++;
  dropOnSafeGround(game);
  game.events.push({ kind: 'death', who: 'player', at, ground: player.safeGround });
  if (run.lives === null || --run.lives > 0) {
    after(state, RESTART_DELAY, { kind: 'restart' });
  } else {
    state.outcome = 'lost';
    game.events.push({ kind: 'lose', at });
  }
}

export function healPlayer(game: Game, points: number): void {
  const { player } = game.state;
  // Putting down a health item can leave more wounds than there is health to lose.
  player.wounds = statOf(game, 'health') - healthOf(game);
  const healed = Math.min(player.wounds, Math.ceil(points * game.rules.healing));
  player.wounds -= healed;
  game.events.push({ kind: 'heal', points: healed, at: centreOf(player.body) });
}
