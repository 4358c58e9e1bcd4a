// Whether a long game of Endless grows, in memory or in its save.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Autopilot } from '../../src/autopilot/autopilot';
import { CONTENT } from '../../src/content/content';
import { inputBetween } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import { tick } from '../../src/engine/simulation/tick';
import { startGame, supplyWorld } from '../../src/generation/world/nextWorld';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { seedsOf } from './journeys';
import { atLeast, judge, median } from './measure';

const WORLDS = 12;
const PATIENCE = seconds(60 * 60);
/** The worlds, from 0, that are compared. By the third they have their full size. */
const [EARLY, LATE] = [
  [2, 5],
  [WORLDS - 3, WORLDS],
];
const MOST_GROWTH = 1.15;

export function benchEndless() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  for (const seed of seedsOf('endless', 2)) {
    const game = startGame(CONTENT, seed, 'endless');
    const autopilot = new Autopilot(game);
    const sizes = [];
    // It keeps no record of the keys, which would grow.
    for (let held = new Set(); sizes.length < WORLDS && !game.state.outcome && game.state.tick < PATIENCE;) {
      const before = held;
      held = autopilot.keys();
      tick(game, inputBetween(before, held));
      supplyWorld(game);
      if (game.world.camp || sizes[game.world.stage]) continue;
      collect();
      const save = JSON.stringify(suspend(game, 'endless')).length;
      sizes.push({ heap: process.memoryUsage().heapUsed, save });
    }

    atLeast(`${seed} reaches`, sizes.length, WORLDS, 'worlds');
    for (const field of ['heap', 'save']) {
      const [early, late] = [EARLY, LATE].map((span) => median(sizes.slice(...span).map((it) => it[field])));
      const listed = sizes.map((it) => Math.round(it[field] / 1000));
      judge(
        `${field} as each begins: ${listed.join(', ')} kB; worlds 10–12 against 3–5`,
        late / early,
        MOST_GROWTH,
      );
    }
  }
}
