// What the rig is told of each kind of actor.
import { centreOf, distance, type Point } from '../../engine/core/geometry';
import { at, minBy } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import type { Mover } from '../../engine/physics/movement';
import { bubbleOf } from '../../engine/simulation/chatter';
import { isFrozen } from '../../engine/simulation/damage';
import { ENEMY_HURT_TICKS } from '../../engine/simulation/damage';
import { weaponOf } from '../../engine/simulation/stats';
import type { Doing, Enemy, Player, Villager } from '../../engine/state';
import type { Act } from '../../generation/art/creatures/rig/acts';
import type { RigInput } from '../../generation/art/creatures/rig/stance';
import type { EnemyLook } from '../looks';

const SLASH_TICKS = 10;
const REEL_TICKS = 14;
/** Links at which the scarf is at its longest, and all on fire. */
const HOTTEST = 20;
/** px within which one creature catches another's eye. */
const NOTICE = 6 * BLOCK;

const VILLAGER_ACTS: Partial<Record<Doing, Act>> = {
  work: 'sweep',
  cower: 'cower',
  flee: 'carry',
  beckon: 'cheer',
  point: 'point',
};

export function playerRigInput(game: Game): RigInput {
  const { player, enemies, villagers } = game.state;
  const { center } = player.body;
  const nearest = minBy([...enemies, ...villagers], ({ body }) => distance(body.center, center));
  const input = rigInputOf(player, playerAct(game), nearest && ifNear(player, nearest));
  input.heat = Math.min(1, game.state.chain.links / HOTTEST) ** 0.7;
  return player.dash.ticks > 0 ? { ...input, footing: 'air' } : input;
}

function playerAct(game: Game): Act {
  const { player, outcome, interlude } = game.state;
  const rest = player.held && !game.rules.isAdventure ? 'carry' : 'none';
  const { cooldown } = at(weaponOf(game).cuts, player.cut - 1);
  if (player.dead) return 'dead';
  if (outcome === 'won') return 'cheer';
  if (interlude) return rest;
  if (player.stun > 0) return 'hurt';
  if (player.dash.ticks > 0) return 'dash';
  if (player.heave > 0) return 'heave';
  // The quickest cuts still need a moment between them, or the arm would never move.
  if (player.aim.sinceHit < SLASH_TICKS || player.cooldown > Math.max(3, cooldown - SLASH_TICKS))
    return 'slash';
  return player.gliding ? 'glide' : rest;
}

export function enemyRigInput(enemy: Enemy, look: EnemyLook, player: Player): RigInput {
  const sight = enemy.seesPlayer && !player.dead ? centreOf(player.body) : undefined;
  return rigInputOf(enemy, enemyAct(enemy) ?? look.act?.(enemy) ?? (enemy.prize ? 'carry' : 'none'), sight);
}

function enemyAct(enemy: Enemy): Act | undefined {
  const { hp, attack, hurtTicks, elite, flung } = enemy;
  if (hp === 0) return 'dead';
  if (isFrozen(enemy) || flung) return 'hurt';
  if (attack?.phase === 'windUp') return 'windUp';
  if (attack?.phase === 'strike') return 'lunge';
  if (!elite && hurtTicks > ENEMY_HURT_TICKS - REEL_TICKS) return 'hurt';
  return attack ? 'tired' : undefined;
}

export function villagerRigInput(villager: Villager, game: Game): RigInput {
  const { interlude, player } = game.state;
  const act =
    interlude?.kind === 'dialogue'
      ? interlude.villager === villager.index && interlude.typed < interlude.speech.text.length && 'talk'
      : (VILLAGER_ACTS[villager.doing] ?? (bubbleOf(game, villager) ? 'talk' : false));
  return rigInputOf(villager, act || 'none', ifNear(villager, player));
}

function rigInputOf({ body, facing, grounded, sliding }: Mover, act: Act, sight?: Point): RigInput {
  return { ...feetOf(body), facing, footing: grounded ? 'ground' : sliding ? 'wall' : 'air', act, sight };
}

function ifNear(watcher: Mover, { body }: Mover): Point | undefined {
  return distance(watcher.body.center, body.center) < NOTICE ? centreOf(body) : undefined;
}
