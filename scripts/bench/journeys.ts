import { Autopilot } from '../../src/autopilot/autopilot';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { placeAt } from '../../src/engine/core/geometry';
import { inputBetween } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { tick } from '../../src/engine/simulation/tick';
import { generateWorld, supplyWorld } from '../../src/generation/world/generate';

const TICK_LIMIT = seconds(30 * 60);

/** Ground counts as covered if the player passed within this many rows of it, at least this long ago. */
const COVERED = { rows: 2, age: seconds(1) };

/** Plays a whole Adventure, and gives for each world its ticks, its damage, and the columns crossed. */
export function playJourney(seed, skill) {
  const game = createGame(CONTENT, generateWorld(CONTENT, seed, 'adventure'), 'adventure');
  const { state } = game;
  const autopilot = new Autopilot(game, SKILLS[skill]);
  const worlds = [];
  let [held, column] = [new Set(), -1];

  while (!state.outcome && state.tick < TICK_LIMIT) {
    const world = (worlds[game.world.stage] ??= {
      ticks: 0,
      damage: 0,
      crossed: 0,
      recrossed: 0,
      passes: new Map(),
    });
    const [before, damageBefore] = [held, state.tally.damageTaken];
    held = autopilot.keys();
    tick(game, inputBetween(before, held));
    if (!state.interlude) world.ticks++;
    world.damage += state.tally.damageTaken - damageBefore;

    const place = placeAt(state.player.body.center);
    if (place.column !== column) noteCrossing(world, place, state.tick);
    column = place.column;
    supplyWorld(game);
  }
  return { game, worlds };
}

function noteCrossing(world, { column, row }, now) {
  const passes = world.passes.get(column) ?? [];
  world.crossed++;
  if (passes.some((pass) => Math.abs(pass.row - row) <= COVERED.rows && now - pass.tick > COVERED.age))
    world.recrossed++;
  world.passes.set(column, [...passes, { row, tick: now }]);
}
