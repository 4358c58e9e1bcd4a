import { clamp, contains, lerp, type Place } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { EnemyType } from '../../engine/definitions';
import type { EnemyPlan, Tile } from '../../engine/world';
import { placesFor } from './composed/terrainBuilder';
import type { AdventureDraft, ClassicDraft, Draft, TwistRecipe } from './recipes';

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

export function placeEnemies(draft: ClassicDraft, tile: Tile): void {
  const { seed, stage, roster, sites, enemies } = draft;
  const random = stream(seed, 'enemies', tile.index);

  const wanted = (lerp(...stage.crowding, sites.depthOf(tile)) * tile.columns) / 100;
  const count = clamp(Math.round(wanted * random.between(0.75, 1.25)), 1, MOST_PER_TILE);

  for (let index = 0; index < count; index++) {
    const stretch = [index / count, (index + 1) / count] as const;
    const home = sites.take(random, tile, { stretch });
    // A quest may ask for an enemy of any tile, and some could stay out of reach.
    const { type } = random.weighted(roster.enemies, (it) =>
      index === 0 && it.type.gait.isElusive ? 0 : it.odds,
    );
    enemies.push(planEnemy(draft, type, home, random.chance(ELITE_ODDS)));
  }
}

/** The goal's enemies are set aside meanwhile, so that a twist leaves them as the quest named them. */
export function populate(draft: AdventureDraft, twist: TwistRecipe | undefined): void {
  const goalEnemies = draft.enemies.splice(0);
  placeSpecies(draft);
  twist?.populate?.(draft);
  draft.enemies.unshift(...goalEnemies);
}

/** Columns between two enemies of one battleground. */
const SPACING = 2;

/** Each species is first met alone, on ground that was built for a fight. After that they mix, and harry the player among devices. */
function placeSpecies(draft: AdventureDraft): void {
  const { seed, stage, roster, landscape, sites, enemies } = draft;
  const random = stream(seed, 'enemies');
  const add = (type: EnemyType, near: Place, elite = false): void =>
    void enemies.push(planEnemy(draft, type, sites.takeNear(near), elite));
  landscape.battlegrounds.forEach((middle, index) => {
    const newcomer = roster.enemies[index];
    const count = newcomer ? 0 : random.int(...stage.crowding);
    if (newcomer) add(newcomer.type, middle);
    for (const member of range(count)) {
      const { type } = random.weighted(roster.enemies, ({ odds }) => odds);
      add(
        type,
        { ...middle, column: middle.column + member * SPACING - count + 1 },
        random.chance(stage.eliteOdds),
      );
    }
  });
  const elusive = roster.enemies.filter(({ type }) => type.gait.isElusive);
  for (const perch of placesFor(landscape.sections, 'perch'))
    for (let left = stage.harriers ?? 1; left > 0; left--)
      add(
        random.pick(elusive.length > 0 ? elusive : roster.enemies).type,
        perch,
        random.chance(stage.eliteOdds),
      );
}
