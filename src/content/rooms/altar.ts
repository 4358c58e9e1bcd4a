import { centreOfCell } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { winRoom } from '../../engine/simulation/rooms';
import { OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** It leaves the player at least this much. */
const LEAST_HEALTH = 2;

/** The autopilot gives none of its last so many points. */
const PRUDENCE = 5;

export const altar = defineRoom({
  kind: 'altar',
  title: 'Altar',
  text: 'It gives a boon for a point of your health, which you never get back.',
  parTicks: seconds(12),
  site: OPEN_LOFT,
  plan: () => ({ prizes: [{ sort: 'choice' }] }),
  terms: ({ state: { run } }) => ({
    verb: 'kneel',
    price: '1 health, for good',
    refusal: run.health > LEAST_HEALTH ? undefined : 'You have too little left to give',
  }),

  begin(game, room) {
    const { run, player } = game.state;
    run.health--;
    player.wounds = Math.max(0, player.wounds - 1);
    playEffect(game, 'sacrifice', centreOfCell(room.place));
    winRoom(game, room);
  },

  goal: ({ state }, { place }) => (state.run.health > PRUDENCE ? goalAt('operate', place) : null),
});
