import { lerp } from '../../core/geometry';
import { keysOf } from '../../core/lists';
import { stream } from '../../core/random';
import type { Draft } from './draft';
import type { EnemyKind, EnemyPlan, Tile } from './world';

/** How common each kind is. */
const ENEMY_ODDS: Readonly<Record<EnemyKind, number>> = { purple: 4, green: 2, yellow: 3 };

const ELITE_ODDS = 0.1;

/** Enemies to a hundred columns, at the world's left and right ends. */
const CROWDING = { left: 5, right: 10 };
const PER_TILE = { min: 1, max: 10 };

/** `depth` runs from 0 at the world's left end to 1 at its right. */
export function enemyStats(
  depth: number,
  elite: boolean,
): Pick<EnemyPlan, 'elite' | 'health' | 'strength' | 'defence'> {
  const rank = elite ? 1 : 0;
  return {
    elite,
    health: 3 + Math.floor(depth * 2.5) + 3 * rank,
    strength: 1 + Math.floor(depth * 2) + rank,
    defence: Math.floor(depth * 1.5) + rank,
  };
}

export function placeEnemies({ seed, landscape, sites, namer, enemies }: Draft, tile: Tile): void {
  const random = stream(seed, 'enemies', tile.index);
  const wanted = (lerp(CROWDING.left, CROWDING.right, sites.depthOf(tile)) * tile.columns) / 100;
  const count = Math.max(
    PER_TILE.min,
    Math.min(PER_TILE.max, Math.round(wanted * random.between(0.75, 1.25))),
  );
  for (let index = 0; index < count; index++) {
    const stretch = [index / count, (index + 1) / count] as const;
    const home = sites.take(random, tile, { stretch, built: landscape.battlegrounds });
    const kind = random.weighted(keysOf(ENEMY_ODDS), (it) => ENEMY_ODDS[it]);
    enemies.push({
      name: namer.next(),
      kind,
      home,
      ...enemyStats(sites.depthOf(home), random.chance(ELITE_ODDS)),
    });
  }
}
