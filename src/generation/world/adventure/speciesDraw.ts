import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import type { EnemyType, Trait } from '../../../engine/definitions';
import type { WorldContent, WorldStage } from '../recipes';

/** How many times as likely a species is for each trait that is at home in the world's biome. */
const LEANING = 2;

/**
 * A world's species, in the order in which they are met. No two share a trait.
 * Every other one keeps within reach, so that a quest can ask for it.
 */
export function drawSpecies(
  { species, traits }: WorldContent,
  { species: wanted }: WorldStage,
  seed: string,
  biome: string,
): EnemyType[] {
  const random = stream(seed, 'species', biome);
  const traitsOf = (type: EnemyType): Trait[] => (type.traits ?? []).map((kind) => traits.get(kind));
  const costOf = (type: EnemyType): number => traitsOf(type).reduce((sum, { cost }) => sum + cost, 0);
  const affordable = species.all.filter((type) => costOf(type) <= wanted.budget);
  const foil = wanted.foilsBouncing ? random.int(0, wanted.count - 1) : -1;
  const drawn: EnemyType[] = [];
  for (const index of range(wanted.count)) {
    const taken = drawn.flatMap((type) => type.traits ?? []);
    const fitting = affordable.filter(
      (type) =>
        type.gait.isElusive === (index % 2 === 1) &&
        !type.traits?.some((kind) => taken.includes(kind)) &&
        (foil < 0 || traitsOf(type).some(({ foilsBouncing }) => foilsBouncing) === (index === foil)),
    );
    // Dearer ones are likelier, or a later world would seldom spend its budget.
    const oddsOf = (type: EnemyType): number =>
      traitsOf(type).reduce(
        (odds, { biomes }) => odds * (biomes?.includes(biome) ? LEANING : 1),
        1 + costOf(type),
      );
    drawn.push(random.weighted(fitting, oddsOf));
  }
  return drawn;
}
