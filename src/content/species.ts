import type { EnemyType, Trait } from '../engine/definitions';
import type { AttackTrait, GaitTrait, QuirkTrait } from './traits/trait';

// A species is a gait, an attack and perhaps a quirk. There is one for every set of them that go together.

const USUAL_HEALTH = 5;

export function speciesOf(gait: GaitTrait, attack: AttackTrait, quirk?: QuirkTrait): EnemyType {
  const traits = quirk ? [gait, attack, quirk] : [gait, attack];
  const kinds = traits.map(({ kind }) => kind);
  return {
    kind: kinds.join('+'),
    traits: kinds,
    temper: quirk?.temper ?? 'hostile',
    hasPoise: true,
    health: traits.reduce((sum, { health = 0 }) => sum + health, USUAL_HEALTH),
    gait: { isElusive: gait.isElusive ?? false, update: (game, enemy) => gait.update(game, enemy, attack) },
    attack,
    quirk,
    memory: () => Object.assign({}, gait.memory?.(), quirk?.memory?.()),
  };
}

export function allSpecies(
  gaits: readonly GaitTrait[],
  attacks: readonly AttackTrait[],
  quirks: readonly QuirkTrait[],
): EnemyType[] {
  const goTogether = (...traits: (Trait | undefined)[]): boolean =>
    traits.every((trait) => !traits.some((other) => other && trait?.excludes?.includes(other.kind)));
  return gaits.flatMap((gait) =>
    attacks.flatMap((attack) =>
      [undefined, ...quirks]
        .filter((quirk) => goTogether(gait, attack, quirk))
        .map((quirk) => speciesOf(gait, attack, quirk)),
    ),
  );
}
