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

  return {
    elite,
    health: 3 + Math.floor(might * 2.5) + 3 * rank,
    strength: 1 + Math.floor(might * 2) + rank,
    defence: Math.floor(might * 1.5) + rank,
  };
}

/** An elite's share of health, against the others of its kind. */
const ELITE_HEALTH = 2;

/** Classic's grow stronger to the right. A species is the same wherever it lives. */
export function planEnemy(
  { sites, namer }: Draft,
  { kind, health }: EnemyType,
  home: Place,
  elite: boolean,
): EnemyPlan {
  const stats = health
    ? { elite, health: health * (elite ? ELITE_HEALTH : 1), strength: 1, defence: 0 }
    : enemyStats(sites.depthOf(home), elite);
  return { name: namer.next(), kind, home, ...stats };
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
    // A quest may ask for an enemy of any tile, and some could stay out of reach.
    const { type } = random.weighted(roster.enemies, (it) =>
      index === 0 && it.type.gait.isElusive ? 0 : it.odds,
    );
    enemies.push(planEnemy(draft, type, home, random.chance(ELITE_ODDS)));
  }
}

/** Kinds that are met in one tile for the first time. */
const NEW_PER_TILE = 2;

/** Each kind is first met alone, on the way's first tiles and on ground that was built for a fight. After that they mix. */
export function placeSpecies(draft: Draft): void {
  const { seed, roster, landscape, sites, enemies } = draft;
  for (const tile of landscape.tiles) {
    const stop = landscape.tour.indexOf(tile.index);
    const newcomers = stop < 0 ? [] : roster.enemies.slice(stop * NEW_PER_TILE, (stop + 1) * NEW_PER_TILE);
    if (!newcomers[0] || newcomers[0].type.gait.isElusive) placeEnemies(draft, tile);
    const random = stream(seed, 'newcomers', tile.index);
    newcomers.forEach(({ type }, index) => {
      const stretch = [(index + 0.25) / newcomers.length, (index + 0.9) / newcomers.length] as const;
      const home = sites.take(random, tile, {
        stretch,
        built: [...landscape.battlegrounds, ...sites.mainWay],
      });
      enemies.push(planEnemy(draft, type, home, false));
    });
  }
}
