import { centreOfCell } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { dropOn } from '../../engine/simulation/projectiles';
import { givePrizes } from '../../engine/simulation/rooms';
import { OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom, scaledByWealth } from '../../generation/world/recipes';
import { fallingRock } from '../finales/guardianMoves';
import { purse } from '../pickups/purse';
import { playEffect } from '../powers';

const EMBERS = 60;

/** Ticks for which the roof falls, and between its rocks. */
const COLLAPSE = { ticks: seconds(7), every: seconds(0.6) };

export const idol = defineRoom({
  kind: 'idol',
  title: 'Idol',
  text: 'It is worth many embers, and holds up the roof.',
  parTicks: seconds(12),
  site: OPEN_LOFT,
  plan: ({ stage }) => ({
    prizes: [{ sort: 'pickup', prize: { kind: purse.kind, count: scaledByWealth(EMBERS, stage.wealth) } }],
  }),
  terms: () => ({ verb: 'take it', price: 'The roof comes down on you' }),

  begin(game, room) {
    Object.assign(room, { phase: 'running', count: COLLAPSE.ticks });
    playEffect(game, 'collapse', centreOfCell(room.place));
    givePrizes(game, room);
  },

  update(game, room) {
    const { body, sheltered, dead } = game.state.player;
    // The roof waits for a player who has just restarted, or the idol could be had for nothing.
    if (room.phase !== 'running' || sheltered) return;
    if (--room.count === 0) room.phase = 'over';
    else if (room.count % COLLAPSE.every === 0 && !dead) dropOn(game, fallingRock, body.center);
  },

  status: () => 'The roof is falling. Keep moving!',
  goal: (_, { phase, place }) => (phase === 'waiting' ? goalAt('operate', place) : null),
});
