import { centreOf, sideOf, type Side } from '../core/geometry';
import type { Input } from '../core/input';
import { seconds } from '../core/units';
import { launch } from '../physics/mover';
import { abilityOf, damageFrom, healthOf } from './abilities';
import type { Game } from './game';
import { dropOnSafeGround } from './items';
import { nearestIn, reachBelow, reachBeside } from './reach';
import { after } from './schedule';
import type { Enemy } from './state';
import { awake } from './streaming';

export const STRIKE_COOLDOWN = seconds(0.3);
/** Ticks for which a press waits for the cooldown to end. */
const ATTACK_BUFFER = 8;
/** px/s, off an enemy that is struck from above. */
const BOUNCE_SPEED = 780;

/** Speeds in px/s, and ticks without control. */
const KNOCK_BACK = {
  enemy: { x: 340, y: -220, stun: 14 },
  player: { x: 380, y: -320, stun: 12 },
};

export const ENEMY_HURT_TICKS = seconds(0.75);
export const PLAYER_SAFE_TICKS = seconds(1);
const RESTART_DELAY = seconds(0.8);

/** Strikes if the player asks to and is ready. Holding the key strikes again and again. */
export function strike(game: Game, input: Input): void {
  const { state, blocks } = game;
  const { player } = state;
  const { body } = player;
  player.cooldown = Math.max(0, player.cooldown - 1);
  player.attackBuffer = input.attackPressed ? ATTACK_BUFFER : Math.max(0, player.attackBuffer - 1);
  if (!(input.attack || player.attackBuffer > 0) || player.cooldown > 0 || player.stun > 0) return;
  player.cooldown = STRIKE_COOLDOWN;
  player.attackBuffer = 0;

  const downward = input.down && !player.grounded;
  game.events.push({ kind: 'swing', at: centreOf(body), side: player.facing, downward });
  const reach = downward ? reachBelow(body) : reachBeside(body, player.facing);
  const enemy = nearestIn(reach, body, awake(state, state.enemies), blocks);
  if (!enemy) return;
  woundEnemy(game, enemy, damageFrom(abilityOf(player, 'strength'), enemy.defence), player.facing);
  if (downward) launch(player, { x: body.velocity.x, y: -BOUNCE_SPEED });
}

export function woundEnemy(game: Game, enemy: Enemy, damage: number, side: Side): void {
  const { state } = game;
  const at = centreOf(enemy.body);
  enemy.hp = Math.max(0, enemy.hp - damage);
  enemy.hurtTicks = ENEMY_HURT_TICKS;
  game.events.push({ kind: 'hit', who: enemy.kind, name: enemy.name, at, damage, side });

  if (enemy.hp === 0) {
    state.enemies = state.enemies.filter((other) => other !== enemy);
    state.tally.kills++;
    game.events.push({ kind: 'death', who: enemy.kind, at });
  } else if (!enemy.elite) {
    const { x, y, stun } = KNOCK_BACK.enemy;
    launch(enemy, { x: side * x, y }, stun);
    enemy.attack = enemy.flight = null;
  }
}

/** An enemy's attack lands, unless the player is safe. */
export function landBlow(game: Game, enemy: Enemy): void {
  const { player } = game.state;
  if (player.safeTicks > 0 || player.sheltered || player.dead) return;
  const side = sideOf(player.body.center.x - enemy.body.center.x);
  const { x, y, stun } = KNOCK_BACK.player;
  launch(player, { x: side * x, y }, stun);
  woundPlayer(game, damageFrom(enemy.strength, abilityOf(player, 'defence')), side);
}

export function woundPlayer(game: Game, damage: number, side: Side): void {
  const { state } = game;
  const { player } = state;
  const at = centreOf(player.body);
  const health = healthOf(player);
  state.tally.damageTaken += Math.min(damage, health);
  player.wounds += damage;
  player.safeTicks = PLAYER_SAFE_TICKS;
  game.events.push({ kind: 'hit', who: 'player', name: player.name, at, damage, side });
  if (damage < health) return;

  player.dead = true;
  state.tally.deaths++;
  dropOnSafeGround(game);
  after(state, RESTART_DELAY, { kind: 'restart' });
  game.events.push({ kind: 'death', who: 'player', at });
}
