import type { Box, Side } from '../engine/core/geometry';
import { damageFrom } from '../engine/simulation/stats';
import { breakablesOf } from '../engine/simulation/targets';
import { woundEnemy } from '../engine/simulation/damage';
import type { Game } from '../engine/simulation/newGame';
import { serpentTargets } from '../content/bosses/serpent/wounds';
import type { Enemy } from '../engine/state';
import { awake } from '../engine/simulation/streaming';

/** Anything that a strike, a shot or a blast can hurt. */
export interface Target {
  /** The parts of one thing share it, so that a dash or a boomerang hurts that thing only once. */
  name: string;
  body: Box;
  /** Whether it fights back. Those that do are struck first. */
  isFoe: boolean;
  enemy?: Enemy;
  hit(strength: number, side: Side): void;
}

export function targetsOf(game: Game): Target[] {
  const { state } = game;
  const enemies = awake(state, state.enemies).map((enemy): Target => ({
    name: enemy.name,
    body: enemy.body,
    isFoe: true,
    enemy,
    hit: (strength, side) => woundEnemy(game, enemy, damageFrom(strength, enemy.defence), side),
  }));
  return [...enemies, ...serpentTargets(game), ...breakablesOf(game)];
}
