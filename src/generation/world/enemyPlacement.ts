import { clamp, contains, lerp, type Place } from '../../engine/core/geometry';
import { stream } from '../../engine/core/random';
import type { EnemyType } from '../../engine/definitions';
import type { EnemyPlan, Tile } from '../../engine/world';
import type { Draft } from './recipes';

const ELITE_ODDS = 0.1;
export const MOST_PER_TILE = 10;

/** `might` is 0 for the weakest, and 1 at the right end of a Classic world. */
export function enemyStats(
  might: number,
  elite: boolean,
): Pick<EnemyPlan, 'elite' | 'health' | 'strength' | 'defence'> {
  const rank = elite ? 1 : 0;
  // Past this they only hit harder: an enemy that takes ten blows is dull, not dangerous.
  const toughness = Math.min(might, 1);
  return {
    elite,
    health: 3 + Math.floor(toughness * 2.5) + 3 * rank,
    strength: 1 + Math.floor(might * 2) + rank,
    defence: Math.floor(toughness * 1.5) + rank,
  };
}

export function planEnemy(
  { stage, sites, namer }: Draft,
  { kind, frailty = 0 }: EnemyType,
  home: Place,
  elite: boolean,
): EnemyPlan {
  const stats = enemyStats(lerp(...stage.might, sites.depthOf(home)), elite);
  return { name: namer.next(), kind, home, ...stats, health: stats.health - frailty };
}

export function enemiesIn(tile: Tile, enemies: readonly EnemyPlan[]): EnemyPlan[] {
  return enemies.filter(({ home }) => contains(tile, home));
}

export function placeEnemies(draft: Draft, tile: Tile): void {
  const { seed, stage, roster, landscape, sites, enemies } = draft;
  const random = stream(seed, 'enemies', tile.index);

  const wanted = (lerp(...stage.crowding, sites.depthOf(tile)) * tile.columns) / 100;
  const count = clamp(Math.round(wanted * random.between(0.75, 1.25)), 1, MOST_PER_TILE);
  // Composed terrain has a plain way through, and an enemy far from it would never be met.
  const built = landscape.battlegrounds.length > 0 ? [...landscape.battlegrounds, ...sites.mainWay] : [];
  for (let index = 0; index < count; index++) {
    const stretch = [index / count, (index + 1) / count] as const;
    const home = sites.take(random, tile, { stretch, built });
    // A quest may ask for an enemy of any tile, and one that flies could stay out of reach.
    const { type } = random.weighted(roster.enemies, (it) =>
      index === 0 && it.type.gait.flies ? 0 : it.odds,
    );
    enemies.push(planEnemy(draft, type, home, random.chance(ELITE_ODDS)));
  }
}
