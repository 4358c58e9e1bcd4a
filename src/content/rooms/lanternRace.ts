import { centreOfCell, isSamePlace } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { counted } from '../../engine/core/text';
import { seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { lanternMark } from '../../engine/physics/airStrike';
import { endChain } from '../../engine/simulation/chain';
import { goalAt } from '../../engine/simulation/goal';
import { winRoom } from '../../engine/simulation/rooms';
import type { Room } from '../../engine/state';
import type { Lantern } from '../../engine/world';
import { defineRoom, scaledByWealth } from '../../generation/world/recipes';
import { purse } from '../pickups/purse';
import { playEffect } from '../powers';

const STAKE = 10;
const WINNINGS = 70;

/** Ticks that it allows: to get going, and for each lantern. */
const TIME = { start: seconds(1.5), lantern: seconds(0.9) };

/** A bell at the foot of the world's longest high line. It can be rung again and again, and pays once. */
export const lanternRace = defineRoom({
  kind: 'lanternRace',
  title: 'Race bell',
  text: 'Ring it, and chain the whole high line after it before the time is up.',
  parTicks: seconds(8),
  isAloft: true,

  site({ furnishings: { highLines }, sites }) {
    const { from } = at(
      highLines.toSorted((a, b) => b.lanterns.length - a.lanterns.length),
      0,
    );
    return { place: sites.reserve(from), area: { ...from, columns: 1, rows: 1 } };
  },

  plan: ({ stage }) => ({
    prizes: [{ sort: 'pickup', prize: { kind: purse.kind, count: scaledByWealth(WINNINGS, stage.wealth) } }],
  }),

  terms(game, room) {
    const { length } = courseOf(game, room);
    return {
      verb: 'ring it',
      embers: STAKE,
      price: `Chain ${length} lanterns in ${Math.floor(timeFor(length) / TICKS_PER_SECOND)} s`,
    };
  },

  begin(game, room) {
    // The race goes by the chain's lanterns, and those struck before the bell do not count.
    endChain(game, 'chainPaid');
    Object.assign(room, { phase: 'running', count: timeFor(courseOf(game, room).length) });
    playEffect(game, 'bell', centreOfCell(room.place));
  },

  update(game, room) {
    if (room.phase !== 'running') return;
    const { center } = game.state.player.body;
    if (lanternsLeft(game, room).length === 0) {
      playEffect(game, 'race won', center);
      winRoom(game, room);
    } else if (--room.count === 0) {
      playEffect(game, 'race lost', center);
      room.phase = 'waiting';
    }
  },

  status: (game, room) =>
    `${counted(lanternsLeft(game, room).length, 'lantern')} to go, ${Math.floor(room.count / TICKS_PER_SECOND)} s`,
  goal: (game, { phase, place }) =>
    phase === 'waiting' && game.state.run.embers >= STAKE ? goalAt('operate', place) : null,
});

function courseOf({ world }: Game, { place }: Room): Lantern[] {
  return world.highLines.find(({ from }) => isSamePlace(from, place))?.lanterns ?? [];
}

export function lanternsLeft(game: Game, room: Room): Lantern[] {
  return courseOf(game, room).filter((it) => !game.state.chain.lanterns.includes(lanternMark(it).name));
}

function timeFor(lanterns: number): number {
  return TIME.start + lanterns * TIME.lantern;
}
