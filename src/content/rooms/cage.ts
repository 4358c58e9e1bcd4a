import { centreOfCell, isSamePlace } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { fightIn, livingFoes } from '../../engine/simulation/rooms';
import { foesAround, OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { captiveLines } from '../../generation/world/adventure/village/talks';
import { nextCalling } from '../../generation/world/adventure/village/village';
import { defineRoom } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** The most that come to a camp. */
const GUESTS = 3;

export const cage = defineRoom({
  kind: 'cage',
  title: 'Cage',
  text: 'Beat the guards, and its villager brings you a gift in every camp.',
  parTicks: seconds(16),
  site: OPEN_LOFT,

  plan(draft, site, random) {
    const foes = foesAround(draft, site, [-2, 2], random);
    const [home, calling] = [site.place, nextCalling(draft)];
    draft.enemies.push(...foes);
    draft.furnishings.villagers.push({
      name: draft.namer.next(),
      calling: calling.name,
      home,
      beat: [home, home],
      script: [
        { kind: 'captive', guards: foes.map(({ name }) => name) },
        { kind: 'rest', ticks: seconds(2) },
      ],
      ...captiveLines(random, calling),
    });
    return { foes };
  },

  terms: (_, { foes }) => ({ price: `A fight with ${foes.length} guards`, prize: 'A gift in every camp' }),

  update(game, room) {
    if (livingFoes(game, room).length > 0) return;
    const { run } = game.state;
    const saved = game.world.villagers.filter(({ home }) => isSamePlace(home, room.place));
    run.guests = [...run.guests, ...saved.map(({ name, calling }) => ({ name, calling }))].slice(-GUESTS);
    room.phase = 'over';
    playEffect(game, 'rescue', centreOfCell(room.place));
  },

  goal: fightIn,
});
