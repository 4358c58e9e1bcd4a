// Random keys, creatures and things among a world's machines.
import { CONTENT } from '../../src/content/content';
import {
  contains,
  distance,
  distanceToBox,
  footOf,
  type Box,
  type Place,
} from '../../src/engine/core/geometry';
import { inputBetween, NO_INPUT, type Action } from '../../src/engine/core/input';
import { minBy, range } from '../../src/engine/core/lists';
import { stream, type Random } from '../../src/engine/core/random';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { feetOf, placeBody, type Body } from '../../src/engine/physics/arcade';
import type { Blocks } from '../../src/engine/physics/blocks';
import { CYCLE } from '../../src/engine/physics/machines';
import { newBomb } from '../../src/engine/simulation/explosives';
import { createGame } from '../../src/engine/simulation/newGame';
import { sendBack } from '../../src/engine/simulation/player';
import { newEnemy, newItem } from '../../src/engine/simulation/spawning';
import { tick } from '../../src/engine/simulation/tick';
import type { RoutedWorld } from '../../src/engine/world';
import { isClear, mash } from '../support/mashing';

/** Ticks at one machine. */
const VISIT = seconds(8);

const MORE_KEYS: [Action, number][] = [
  ['dash', 0.2],
  ['useGear', 0.05],
];

/**
 * Drops the player, two creatures, a barrel and a parcel at one machine after another, and presses keys at random.
 * Gives whatever ended a tick in a block, and the kinds of the machines and events that it came to.
 */
export function turmoil(routed: RoutedWorld, ticks: number) {
  const { world } = routed;
  const game = createGame(CONTENT, routed, 'adventure');
  const { state, blocks } = game;
  const random = stream(world.seed, 'turmoil', world.stage);
  const machines = random.shuffled(blocks.machines);
  const [faults, met] = [[], new Set<string>()];
  const natives = world.enemies.filter(({ name }) => name !== world.finale.foe);
  // The nav map knows of no gate.
  const footings = [...game.navMap.reachable].filter(
    (it) => game.navMap.isSafe(it) && !blocks.isSolid(it.column, it.row),
  );
  state.rooms = [];

  for (let visit = 0; visit * VISIT < ticks; visit++) {
    const { sweep, type } = machines[visit % machines.length];
    const spot = minBy(footings, (it) => distanceToBox(footOf(it), sweep));
    const home = { column: spot.column, row: spot.row };
    Object.assign(state.run, { lives: 9 });
    state.villagers = [];
    state.enemies = range(2).map((index) =>
      newEnemy(game, { ...random.pick(natives), name: `${visit} ${index}`, home, health: 50 }),
    );
    state.items = [
      ...state.items.filter(({ name }) => name !== 'thing'),
      newItem(game, { name: 'thing', kind: 'parcel', bonus: 0, home }),
    ];
    state.bombs = [newBomb(game, 'barrel', footOf(home))];
    state.player.bag = [{ kind: 'bomb', count: 3 }];
    sendBack(game, home);
    for (const { body } of [state.player, ...state.enemies, state.items.at(-1), ...state.bombs])
      dropInto(sweep, body, game.blocks, random);
    met.add(type.kind);

    let before = new Set<Action>();
    for (const step of mash(random, VISIT, MORE_KEYS)) {
      const held = new Set(step.keys);
      for (let count = 0; count < step.ticks; count++, before = held) {
        Object.assign(state, { interlude: null, awaitsWorld: false });
        for (const { kind } of tick(game, inputBetween(before, held))) met.add(kind);
        const stuck = [state.player, ...state.enemies, ...state.items, ...state.bombs].find(
          ({ body }) => !isClear(body, game.blocks),
        );
        if (stuck)
          faults.push(
            `${world.seed} ${world.stage}, tick ${state.tick}, at a ${type.kind}: ${stuck.kind ?? 'the player'}`,
          );
      }
    }
  }
  return { faults, met, ticks: state.tick };
}

/** Leaves a body where it is if the place that is drawn is not free. */
function dropInto(sweep: Box, body: Body, blocks: Blocks, random: Random): void {
  const feet = {
    x: Math.round(sweep.x + random.next() * sweep.width),
    y: Math.round(sweep.y + random.next() * sweep.height) - 2,
  };
  if (blocks.isFree(feet.x - body.width / 2, feet.y - body.height, body.width, body.height))
    placeBody(body, feet);
}

/**
 * The places at which a restart is not safe from the terrain and its machines, for one who stands still.
 * The shelter that a restart gives is taken away, and so are the creatures and the twist, from which it is that shelter that protects.
 */
export function unsafeRestarts(routed: RoutedWorld): Place[] {
  const game = createGame(
    CONTENT,
    { ...routed, world: { ...routed.world, triggers: [], villagers: [], twist: undefined } },
    'adventure',
  );
  const { state, navMap, blocks } = game;
  const { finale } = routed.world;
  state.enemies = [];
  const isNearMachine = (spot) =>
    blocks.machines.some(({ sweep }) => distanceToBox(footOf(spot), sweep) < 2 * BLOCK);
  const restarts = [...navMap.reachable].filter(
    (spot) => navMap.isSafe(spot) && isNearMachine(spot) && !contains(finale.area, spot),
  );
  return [...restarts, finale.start].filter(({ column, row }) => {
    sendBack(game, { column, row });
    Object.assign(state.player, { sheltered: false, safeTicks: 0, wounds: 0 });
    for (let left = CYCLE + 1; left > 0; left--) tick(game, NO_INPUT);
    return state.player.wounds > 0 || distance(feetOf(state.player.body), footOf({ column, row })) > 0;
  });
}
