import { SWOOP, updateFlyer } from '../../content/enemies/flyer';
import { green } from '../../content/enemies/green';
import { purple } from '../../content/enemies/purple';
import { shooter } from '../../content/enemies/shooter';
import { yellow } from '../../content/enemies/yellow';
import { wander, type Species } from '../../content/traits/walk';
import { centreOf, opposite, overlaps, sideOf, type Side } from '../core/geometry';
import { BLOCK } from '../core/units';
import { feetOf, type Body } from '../physics/arcade';
import { move, touchesSpikes } from '../physics/movement';
import { isOver } from '../routes/leap';
import type { Enemy, Player } from '../state';
import type { EnemyKind } from '../world';
import { continueAttack, type AttackStyle } from './attacks';
import { woundEnemy } from './damage';
import type { Game } from './newGame';
import { leapOn, STAND, type Intent } from './pathFollowing';
import { isStranded, teleport } from './safeGround';

const SPECIES: Readonly<Record<Exclude<EnemyKind, 'flyer'>, Species>> = {
  purple,
  green,
  yellow,
  shooter,
};

/** px across and up. */
const SIGHT = { x: 8 * BLOCK, y: 4.5 * BLOCK };
/** Once seen, the player is kept in view this much further, so that attention does not flicker. */
const KEEN = 1.15;

export function attackStyleOf({ kind }: Enemy): AttackStyle {
  return kind === 'flyer' ? SWOOP : SPECIES[kind].attack;
}

export function updateEnemy(game: Game, enemy: Enemy): void {
  enemy.hurtTicks = Math.max(0, enemy.hurtTicks - 1);
  look(game, enemy);
  if (enemy.kind === 'flyer') updateFlyer(game, enemy);
  else updateWalker(game, enemy, SPECIES[enemy.kind]);
}

function updateWalker(game: Game, enemy: Enemy, species: Species): void {
  species.live?.(enemy);

  const { controls, speed } = decide(game, enemy, species);
  const feat = move(enemy, controls, game.blocks, speed);
  if (feat) game.events.push({ kind: feat, who: enemy.kind, name: enemy.name, at: feetOf(enemy.body) });
  if (enemy.flight && isOver(enemy.flight, enemy)) enemy.flight = null;

  if (enemy.hurtTicks > 0 && touchesSpikes(enemy.body, game.blocks)) {
    woundEnemy(game, enemy, enemy.hp, enemy.facing);
  } else if (isStranded(game, enemy, enemy.grounded)) {
    teleport(game, enemy);
    enemy.flight = enemy.attack = null;
  }
}

function look({ state: { player }, events }: Game, enemy: Enemy): void {
  const scale = enemy.seesPlayer ? KEEN : 1;
  const sees =
    !player.dead &&
    !player.sheltered &&
    Math.abs(player.body.x - enemy.body.x) <= SIGHT.x * scale &&
    Math.abs(player.body.y - enemy.body.y) <= SIGHT.y * scale;
  if (sees && !enemy.seesPlayer) events.push({ kind: 'notice', who: enemy.kind, at: centreOf(enemy.body) });
  enemy.seesPlayer = sees;
}

function decide(game: Game, enemy: Enemy, species: Species): Intent {
  if (enemy.attack) {
    continueAttack(game, enemy, enemy.attack, species.attack);
    return STAND;
  }
  if (enemy.flight) return leapOn(enemy);
  const spot = enemy.grounded && enemy.stun === 0 ? game.navMap.spotOf(enemy.body) : undefined;
  if (!spot) return STAND;
  return enemy.seesPlayer ? species.react(game, enemy, spot) : wander(game, enemy, spot);
}

// Crowding is a velocity, never a change of position: separation would push bodies into blocks.

/** px/s for each pixel of overlap, and at most. */
const STIFFNESS = 14;
const HARDEST_SHOVE = 260;

/** px/s at which enemies edge apart. One that is going somewhere is not stopped, so they can pass. */
const JOSTLE = 110;

export function shove(player: Player, enemies: readonly Enemy[]): void {
  enemies.forEach((enemy, index) => {
    const { body } = enemy;
    if (!player.dead && !player.sheltered && player.dash.ticks === 0 && overlaps(player.body, body)) {
      const offset = body.center.x - player.body.center.x;
      const side = offset === 0 ? player.facing : sideOf(offset);
      const speed = Math.min(HARDEST_SHOVE, (body.width - Math.abs(offset)) * STIFFNESS);
      push(player.body, opposite(side), speed);
      push(body, side, speed);
    }
    for (let later = index + 1; later < enemies.length; later++) {
      const other = enemies[later];
      if (other && !other.flight && !enemy.flight && overlaps(body, other.body)) jostle(body, other.body);
    }
  });
}

/** Makes a body move to a side at least this fast. */
function push({ velocity }: Body, side: Side, speed: number): void {
  if (velocity.x * side < speed) velocity.x = side * speed;
}

function jostle(a: Body, b: Body): void {
  const side = sideOf(b.center.x - a.center.x);
  if (a.velocity.x * side <= 0) push(a, opposite(side), JOSTLE);
  if (b.velocity.x * side >= 0) push(b, side, JOSTLE);
}
