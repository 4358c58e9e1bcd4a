import { centreOf, contains, opposite, overlaps, placeAt, type Side, sideOf } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { EnemyType, Game } from '../definitions';
import type { Body } from '../physics/arcade';
import type { Enemy } from '../state';
import { continueAttack } from './attacks';
import { attackOf, enemyTypeOf, isFrozen } from './damage';
import { burn, moveHelpless } from './elements';

/** px across and up. */
const SIGHT = { x: 8 * BLOCK, y: 4.5 * BLOCK };
/** Once seen, the player is kept in view this much further, so that attention does not flicker. */
const KEEN = 1.15;

export function updateEnemy(game: Game, enemy: Enemy): void {
  const type = enemyTypeOf(game, enemy);
  enemy.hurtTicks = Math.max(0, enemy.hurtTicks - 1);
  burn(game, enemy);
  // An earlier enemy's attack may have killed it in this tick.
  if (enemy.hp === 0 || moveHelpless(game, enemy)) return;
  look(game, enemy, type);
  type.update?.(game, enemy);
  type.quirk?.update?.(game, enemy);
  const { attack } = enemy;
  const attackType = attackOf(game, enemy);
  if (attack?.phase === 'strike' && attackType?.drive) {
    if (!attackType.drive(game, enemy, attack)) attack.ticks = 1;
    continueAttack(game, enemy, attack);
  } else {
    type.gait.update(game, enemy);
  }
}

function look({ state: { player }, events }: Game, enemy: Enemy, { temper }: EnemyType): void {
  const scale = enemy.seesPlayer ? KEEN : 1;
  const sees =
    !player.dead &&
    !player.sheltered &&
    Math.abs(player.body.x - enemy.body.x) <= SIGHT.x * scale &&
    Math.abs(player.body.y - enemy.body.y) <= SIGHT.y * scale;
  if (sees && !enemy.seesPlayer && temper !== 'placid')
    events.push({ kind: 'notice', who: enemy.kind, at: centreOf(enemy.body) });
  enemy.seesPlayer = sees;
}

// Crowding is a velocity, never a change of position: separation would push bodies into blocks.

/** px/s for each pixel of overlap, and at most. */
const STIFFNESS = 14;
const HARDEST_SHOVE = 260;

/** px/s at which enemies edge apart. One that is going somewhere is not stopped, so they can pass. */
const JOSTLE = 110;

export function shove(game: Game, enemies: readonly Enemy[]): void {
  const { player } = game.state;
  enemies.forEach((enemy, index) => {
    const { body } = enemy;
    if (enemy.isHidden || isFrozen(enemy)) return;
    if (!player.dead && !player.sheltered && player.dash.ticks === 0 && overlaps(player.body, body)) {
      const offset = body.center.x - player.body.center.x;
      const side = offset === 0 ? player.facing : sideOf(offset);
      const speed = Math.min(HARDEST_SHOVE, (body.width - Math.abs(offset)) * STIFFNESS);
      if (!isLandingAtBrink(game, opposite(side))) push(player.body, opposite(side), speed);
      push(body, side, speed);
    }
    for (let later = index + 1; later < enemies.length; later++) {
      const other = enemies[later];
      if (other && !other.flight && !enemy.flight && overlaps(body, other.body)) jostle(body, other.body);
    }
  });
}

/** A crowd on a landing would otherwise push the player back into the pit, with no tell and no way to answer. */
function isLandingAtBrink({ rules, blocks, state: { player } }: Game, side: Side): boolean {
  if (!rules.isAdventure || player.grounded) return false;
  const { x, y } = player.body.center;
  const behind = placeAt({ x: x + (side * BLOCK) / 2, y });
  if (!contains(blocks.area, behind)) return false;
  const { column, row } = blocks.restingPlace(behind);
  return !!blocks.deviceAt(column, row)?.damage;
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
