// Whole fights with a given build, for the tests and the bench.
import { Autopilot } from '../../src/autopilot/autopilot';
import { type PilotName, SKILLS } from '../../src/autopilot/skill';
import type { MoveKind } from '../../src/content/bosses/serpent/repertoire';
import { seconds } from '../../src/engine/core/units';
import { tick } from '../../src/engine/simulation/tick';
import { inputBetween } from '../../src/engine/core/input';
import { Fight } from './lair';

export interface Build {
  base: string;
  property?: string;
  boons?: string[];
}

export const BUILDS = {
  /** A slow weapon, and boons that add no harm. */
  poor: { base: 'whip', boons: ['glide', 'vigour', 'bubble'] },
  plain: { base: 'blade' },
  fine: { base: 'blade', property: 'burning', boons: ['might', 'sunblade', 'powderKeg'] },
} satisfies Record<string, Build>;

const PATIENCE = seconds(600);

/** Plays a lair to its end. The time is that from the end of the entrance to the last blow. */
export function fightOut(lair, build: Build, pilot: PilotName) {
  const { game, state, serpent } = new Fight(lair).armed(build);
  const autopilot = new Autopilot(game, SKILLS[pilot]);
  const moves: { kind: MoveKind; wounded: boolean }[] = [];
  const deeds: Record<string, number> = {};
  let [ticks, held] = [0, new Set()];
  state.run.lives = 3;
  while (!state.outcome && state.tick < PATIENCE) {
    const keys = autopilot.keys();
    const events = tick(game, inputBetween(held, keys));
    held = keys;
    if (serpent.hp > 0 && !state.interlude) ticks++;
    if (serpent.act === 'tell' && serpent.ticks === 0) moves.push({ kind: serpent.moves[0], wounded: false });
    for (const { kind, who, effect } of events) {
      if (effect) deeds[effect] = (deeds[effect] ?? 0) + 1;
      if (kind === 'shielded' || (kind === 'hit' && who === 'player')) moves.at(-1).wounded = true;
    }
  }
  return {
    won: state.outcome === 'won',
    time: ticks / seconds(1),
    tally: state.tally,
    moves,
    flights: deeds['serpent soar'] ?? 0,
    rides: deeds['serpent felled'] ?? 0,
  };
}
