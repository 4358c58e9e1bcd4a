import { centreOfCell } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { winRoom } from '../../engine/simulation/rooms';
import { worldSeed } from '../../engine/world';
import { OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom } from '../../generation/world/recipes';
import { life } from '../pickups/life';
import { playEffect } from '../powers';

/** Each toss costs more than the last, and after these there are no more. */
export const STAKES = [40, 60, 90];

/** The embers that the autopilot keeps back for the shop. */
const NEST_EGG = 150;

/** The tosses follow from the seed, so a reload changes none. `count` is those that were made. */
export const gambler = defineRoom({
  kind: 'gambler',
  title: 'Gambler',
  text: 'A life, on the toss of a coin. Each toss costs more, and there are three.',
  parTicks: seconds(12),
  site: OPEN_LOFT,
  plan: () => ({ prizes: [{ sort: 'pickup', prize: { kind: life.kind, count: 1 } }] }),
  terms: (_, { count }) => ({ verb: 'toss', embers: at(STAKES, count), price: 'One toss in three wins' }),

  begin(game, room) {
    const isWon = stream(worldSeed(game.world), 'toss', room.count++).chance(1 / 3);
    playEffect(game, isWon ? 'toss won' : 'toss lost', centreOfCell(room.place));
    if (isWon) winRoom(game, room);
    else if (room.count === STAKES.length) room.phase = 'over';
  },

  goal: ({ state }, { count, place }) =>
    state.run.embers >= at(STAKES, count) + NEST_EGG ? goalAt('operate', place) : null,
});
