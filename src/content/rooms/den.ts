import { centreOfCell } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { fightIn, livingFoes, winRoom } from '../../engine/simulation/rooms';
import { letLoose } from '../../engine/simulation/triggers';
import { weaponWare } from '../../generation/world/adventure/armoury';
import { foesAround, OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** Columns from the gong at which each wave's creatures appear. */
const WAVES = [
  [-3, 3],
  [-4, 2, 4],
];

/** `count` is the waves that have come. */
export const den = defineRoom({
  kind: 'den',
  title: 'Den',
  text: 'Strike the gong, and beat all that it wakes, for a weapon.',
  parTicks: seconds(24),
  site: OPEN_LOFT,
  plan: (draft, site, random) => ({
    foes: foesAround(draft, site, WAVES.flat(), random),
    prizes: [weaponWare(draft.content, random, draft.namer)],
  }),
  terms: (_, { foes }) => ({ verb: 'strike the gong', price: `An ambush of ${foes.length}` }),

  begin(game, room) {
    room.phase = 'running';
    playEffect(game, 'gong', centreOfCell(room.place));
  },

  update(game, room) {
    if (room.phase !== 'running' || livingFoes(game, room).length > 0) return;
    const wave = WAVES[room.count];
    if (!wave) {
      playEffect(game, 'gong', centreOfCell(room.place));
      winRoom(game, room);
      return;
    }
    const first = WAVES.slice(0, room.count++).flat().length;
    for (const foe of room.foes.slice(first, first + wave.length)) letLoose(game, foe);
  },

  status: (_, { count }) => `The den: wave ${Math.max(1, count)} of ${WAVES.length}`,
  goal: (game, room) => (room.phase === 'waiting' ? goalAt('operate', room.place) : fightIn(game, room)),
});
