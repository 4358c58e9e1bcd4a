// Random keys among the machines, and the guardians' tells. Nothing here depends on the machine.
import { CONTENT } from '../../src/content/content';
import { GUARDIAN_MOVES } from '../../src/content/finales/guardianMoves';
import { range } from '../../src/engine/core/lists';
import { generateWorld } from '../../src/generation/world/generate';
import { limit, sum } from './measure';
import { turmoil, unsafeRestarts } from '../../tests/devices/turmoil';
import { answersTo, worldsEndingIn } from '../../tests/finales/staging';

const TURMOIL = { worlds: 30, ticks: 1_000_000 };

export function benchTurmoil() {
  const worlds = range(TURMOIL.worlds).map((index) =>
    generateWorld(CONTENT, `turmoil${index + 1}`, 'adventure', { stage: 1 + (index % 2) }),
  );
  const results = worlds.map((routed) => turmoil(routed, TURMOIL.ticks / TURMOIL.worlds));
  const faults = results.flatMap((it) => it.faults);
  const met = CONTENT.machines.kinds.filter((kind) => results.some((it) => it.met.has(kind)));
  for (const fault of faults.slice(0, 10)) console.log(`    ${fault}`);
  limit(
    `of ${sum(results, (it) => it.ticks)} ticks among ${met.length} kinds of machine, those that ended in a block`,
    faults.length,
    0,
    'ticks',
  );
  limit(`unsafe restarts in ${worlds.length} worlds`, worlds.flatMap(unsafeRestarts).length, 0, 'places');
}

const TELLS = { rooms: 5, times: 6 };

export function benchTells() {
  const rooms = worldsEndingIn('guardian', TELLS.rooms, 1);
  const made = TELLS.rooms * TELLS.times;
  for (const move of GUARDIAN_MOVES) {
    const [still, clumsy] = [null, 'clumsy'].map((pilot) =>
      sum(rooms, (room) => answersTo(move, room, pilot, TELLS.times)),
    );
    console.log(
      `  ${move.kind}: of ${made}, ${still} miss one who stands still, and the clumsy pilot answers ${clumsy}`,
    );
  }
}
