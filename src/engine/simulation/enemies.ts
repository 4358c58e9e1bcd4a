import { centreOf } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { EnemyKind } from '../world';
import { feetOf } from '../physics/arcade';
import { touchesSpikes } from '../../physics/devices';
import { move } from '../physics/movement';
import { isOver } from '../routes/leap';
import { woundEnemy } from './damage';
import type { Game } from './newGame';
import type { Enemy } from '../state';
import { leapOn, STAND, type Intent } from './pathFollowing';
import { isStranded, whisk } from './safeGround';
import { continueAttack, type AttackStyle } from './attacks';
import { SWOOP, updateFlyer } from '../../content/enemies/flyer';
import { green } from '../../content/enemies/green';
import { purple } from '../../content/enemies/purple';
import { shooter } from '../../content/enemies/shooter';
import type { Species } from '../../simulation/enemies/species';
import { wander } from '../../content/traits/walk';
import { yellow } from '../../content/enemies/yellow';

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
    whisk(game, enemy);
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
  const spot = enemy.grounded && enemy.stun === 0 ? game.atlas.spotOf(enemy.body) : undefined;
  if (!spot) return STAND;
  return enemy.seesPlayer ? species.react(game, enemy, spot) : wander(game, enemy, spot);
}
