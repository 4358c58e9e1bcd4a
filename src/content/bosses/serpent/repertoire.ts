// Which moves a seed gives the serpent, and how it strings them together.
import { stream } from '../../../engine/core/random';
import { type World, worldSeed } from '../../../engine/world';

export const MOVE_KINDS = ['dive', 'sweep', 'burrow', 'coil', 'bound', 'quake', 'rain', 'spit'] as const;

export type MoveKind = (typeof MOVE_KINDS)[number];

const NEW_MOVES_A_PHASE = 2;

/** Every serpent has it, so that a boon which sends shots back is never idle. */
const STAPLE: MoveKind = 'spit';

/** In the order in which they are brought in. */
export function repertoireOf(world: World, phases: number): MoveKind[] {
  const random = stream(worldSeed(world), 'serpent moves');
  const others = random.shuffled(MOVE_KINDS.filter((kind) => kind !== STAPLE));
  return random.shuffled([STAPLE, ...others.slice(0, phases * NEW_MOVES_A_PHASE - 1)]);
}

/** What it has to choose from, and how far the fight has come. */
export interface Progress {
  repertoire: readonly MoveKind[];
  met: readonly MoveKind[];
  phase: number;
  attacks: number;
}

/** So many moves in a row. A new one comes first, and only those that were met may follow it. */
export function nextAttack(
  world: World,
  { repertoire, met, phase, attacks }: Progress,
  length: number,
): MoveKind[] {
  const known = repertoire.slice(0, (phase + 1) * NEW_MOVES_A_PHASE);
  const unmet = known.find((kind) => !met.includes(kind));
  const others = stream(worldSeed(world), 'serpent attack', phase, attacks).shuffled(met);
  return [...(unmet ? [unmet] : []), ...others].slice(0, length);
}
