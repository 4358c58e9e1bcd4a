import { centreOfCell } from '../../engine/core/geometry';
import { counted } from '../../engine/core/text';
import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { givePrizes } from '../../engine/simulation/rooms';
import { OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** Links that lift the curse. Those made before do not count. */
const PENANCE = 15;

export const cursedChest = defineRoom({
  kind: 'cursedChest',
  title: 'Cursed chest',
  text: `It holds a boon. Wounds then cost double, until you have made ${PENANCE} new links.`,
  parTicks: seconds(12),
  site: OPEN_LOFT,
  plan: () => ({ prizes: [{ sort: 'choice' }] }),
  terms: () => ({ verb: 'open it', price: `Wounds cost double for your next ${PENANCE} links` }),

  begin(game, room) {
    Object.assign(room, { phase: 'running', count: PENANCE });
    playEffect(game, 'curse', centreOfCell(room.place));
    givePrizes(game, room);
  },

  update(game, room) {
    if (room.phase !== 'running') return;
    room.count = Math.max(
      0,
      room.count - game.events.filter((it) => it.kind === 'link' && it.isFresh).length,
    );
    if (room.count > 0) return;
    room.phase = 'over';
    playEffect(game, 'curse lifted', game.state.player.body.center);
  },

  power: { modifies: { wound: (points) => 2 * points } },
  status: (_, { count }) => `Cursed for ${counted(count, 'more link')}`,
  goal: (_, { phase, place }) => (phase === 'waiting' ? goalAt('operate', place) : null),
});
