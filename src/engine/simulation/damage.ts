// What a blow does to whoever takes it.
import { centreOf, type Side, sideOf } from '../core/geometry';
import { seconds } from '../core/units';
import type { AttackType, Blow, EnemyType, Game } from '../definitions';
import type { ElementKind } from '../events';
import { feetOf } from '../physics/arcade';
import { launch } from '../physics/movement';
import type { Enemy, GameState, Player } from '../state';
import { dropOnSafeGround, layDown } from './items';
import { after } from './schedule';
import { damageFrom, healthOf, modified, powersOf, statOf } from './stats';

/** Speeds in px/s, and ticks without control. */
const KNOCK_BACK = {
  enemy: { x: 340, y: -220, stun: 14 },
  player: { x: 380, y: -320, stun: 12 },
};

const FLING = { x: 720, y: -330, ticks: seconds(0.6) };
export const ENEMY_HURT_TICKS = seconds(0.75);
const PLAYER_SAFE_TICKS = seconds(1);
export const RESTART_DELAY = seconds(0.7);

export function enemyTypeOf({ content }: Game, { kind }: Enemy): EnemyType {
  return content.enemies.get(kind);
}

/** The attack that it is making, or would make next. */
export function attackOf(game: Game, enemy: Enemy): AttackType | undefined {
  const { attack, moves } = enemyTypeOf(game, enemy);
  return moves?.[enemy.move] ?? attack;
}

export function isFrozen({ frozen }: Enemy): boolean {
  return frozen > 0;
}

/** Frost lowers the guard of all but the massive. */
export function isBlocked(game: Game, enemy: Enemy, blow: Blow): boolean {
  const { quirk, isMassive = false } = enemyTypeOf(game, enemy);
  return (!isFrozen(enemy) || isMassive) && !!quirk?.blocks?.(enemy, blow);
}

/** A blow that the enemy's quirk and defence may turn aside. Says whether it told. */
export function hitEnemy(game: Game, enemy: Enemy, blow: Blow): boolean {
  if (isBlocked(game, enemy, blow)) {
    game.events.push({ kind: 'blocked', at: centreOf(enemy.body) });
    return false;
  }
  const wasReeling = enemy.hurtTicks > 0;
  woundEnemy(game, enemy, damageFrom(blow.strength, enemy.defence), blow.side, blow.isHostile);
  if (enemy.hp > 0 && blow.force !== 'light') knockBack(game, enemy, blow, wasReeling);
  return true;
}

export function woundEnemy(game: Game, enemy: Enemy, damage: number, side: Side, isHostile = false): void {
  const { state, events } = game;
  // Two blows of one tick can find the same enemy.
  if (enemy.hp === 0) return;
  const { kind: who, name } = enemy;
  const at = centreOf(enemy.body);
  enemy.hp = Math.max(0, enemy.hp - damage);
  enemy.hurtTicks = ENEMY_HURT_TICKS;
  events.push({ kind: 'hit', who, name, at, damage, side });
  if (enemy.prize) layDown(game, enemy.prize, feetOf(enemy.body), enemy.safeGround);
  enemy.prize = null;
  if (enemy.hp > 0) return;
  state.enemies = state.enemies.filter((other) => other !== enemy);
  state.tally.kills++;
  state.run.embers += enemy.embers;
  if (enemy.embers > 0) events.push({ kind: 'embers', count: enemy.embers, at });
  events.push({
    kind: 'death',
    who,
    name,
    at,
    ground: enemy.safeGround,
    isHostile,
    element: elementOn(enemy),
  });
  enemyTypeOf(game, enemy).quirk?.onDeath?.(game, enemy);
}

export function elementOn(enemy: Enemy): ElementKind | undefined {
  return enemy.burning > 0 ? 'fire' : isFrozen(enemy) ? 'frost' : undefined;
}

function knockBack(
  game: Game,
  enemy: Enemy,
  { side, from, force, isHostile = false }: Blow,
  wasReeling: boolean,
): void {
  const isIce = isFrozen(enemy);
  const { hasPoise, isMassive } = enemyTypeOf(game, enemy);
  if (isMassive) return;
  const flinches = !hasPoise || !!force || (!enemy.attack && !wasReeling);
  if (isIce ? from !== 'above' : force === 'flinging' && !enemy.elite) {
    launch(enemy, { x: side * FLING.x, y: isIce ? 0 : FLING.y });
    // Two that fly together would otherwise go on hitting each other.
    const struck = game.state.enemies.filter((it) => it === enemy || it.flung).map(({ name }) => name);
    enemy.flung = { ticks: FLING.ticks, struck, isHostile };
  } else if (flinches && !isIce && !enemy.elite) {
    const { x, y, stun } = KNOCK_BACK.enemy;
    launch(enemy, { x: side * x, y }, stun);
  } else {
    return;
  }
  enemy.attack = enemy.flight = null;
}

export function isSafe(player: Player): boolean {
  return player.safeTicks > 0 || player.sheltered || player.dead || player.dash.ticks > 0;
}

/** What an enemy's attack costs the player. In the Adventure that is the same in every world. */
export function blowOf(game: Game, enemy: Enemy): number {
  if (!game.rules.isAdventure) return enemy.strength;
  // A guardian is an elite too, but each of its moves has its own weight.
  const isElite = enemy.elite && !enemyTypeOf(game, enemy).isMassive;
  return isElite || (attackOf(game, enemy)?.isHeavy && !enemy.isSmall) ? 2 : 1;
}

/** An enemy's attack lands, unless the player is safe. */
export function landBlow(game: Game, enemy: Enemy): void {
  if (hitPlayer(game, blowOf(game, enemy), enemy.body.center.x, enemy.name))
    enemyTypeOf(game, enemy).quirk?.onWounding?.(game, enemy);
}

/**
 * Knocks the player away from an x and hurts them, unless they are safe, and says whether it did.
 * `by` names the attacker. Where there is none, `cause` says what sort of thing it was.
 */
export function hitPlayer(game: Game, strength: number, fromX: number, by?: string, cause?: string): boolean {
  const { player } = game.state;
  const { dash } = player;
  if (by && dash.ticks > 0 && !dash.struck.includes(`attack of ${by}`)) {
    dash.struck.push(`attack of ${by}`);
    game.events.push({ kind: 'dodge', name: by, at: centreOf(player.body) });
  }
  if (isSafe(player) || game.isInvincible) return false;
  const damage = damageFrom(strength, statOf(game, 'defence'));
  if (powersOf(game).some((power) => power.absorb?.(game, modified(game, 'wound', damage)))) {
    player.safeTicks = PLAYER_SAFE_TICKS;
    game.events.push({ kind: 'shielded', at: centreOf(player.body) });
    return false;
  }
  const side = sideOf(player.body.center.x - fromX);
  const { x, y, stun } = KNOCK_BACK.player;
  launch(player, { x: side * x, y }, stun);
  woundPlayer(game, damage, side, by, cause);
  return true;
}

/** Unlike a blow, it knocks nobody back, and no power absorbs it. */
export function hurtByHazard(game: Game, damage: number, side: Side, cause: string): void {
  if (game.state.player.safeTicks === 0 && !game.isInvincible)
    woundPlayer(game, damage, side, undefined, cause);
}

export function woundPlayer(game: Game, usual: number, side: Side, by?: string, cause?: string): void {
  const damage = modified(game, 'wound', usual);
  const { state } = game;
  const { player, run } = state;
  const at = centreOf(player.body);
  const health = healthOf(game);
  state.tally.damageTaken += Math.min(damage, health);
  player.wounds += damage;
  player.safeTicks = PLAYER_SAFE_TICKS;
  game.events.push({ kind: 'hit', who: 'player', name: player.name, at, damage, side, by });
  if (damage < health) return;

  player.dead = true;
  state.tally.deaths++;
  if (game.rules.deathTakesBoon) player.boons = player.boons.slice(0, -1);
  dropOnSafeGround(game);
  game.events.push({
    kind: 'death',
    who: 'player',
    name: player.name,
    at,
    ground: player.safeGround,
    isHostile: true,
  });
  if (run.lives === null || --run.lives > 0) {
    after(state, RESTART_DELAY, { kind: 'restart' });
  } else {
    state.outcome = 'lost';
    state.killer = killerOf(game, by, cause);
    game.events.push({ kind: 'lose', at });
  }
}

/** A creature may have died since it let its shot fly. */
function killerOf({ state, world, blocks }: Game, by?: string, cause = 'creature'): GameState['killer'] {
  const creature = [...state.enemies, ...world.enemies, state.boss].find((it) => it?.name === by);
  if (creature) return { kind: creature.kind, name: creature.name };
  return { kind: blocks.machines.find(({ name }) => name === by)?.type.kind ?? cause, name: null };
}

export function healPlayer(game: Game, points: number): void {
  const { player } = game.state;
  // Putting down a health item can leave more wounds than there is health to lose.
  player.wounds = statOf(game, 'health') - healthOf(game);
  const healed = Math.min(player.wounds, points);
  player.wounds -= healed;
  game.events.push({ kind: 'heal', points: healed, at: centreOf(player.body) });
}
