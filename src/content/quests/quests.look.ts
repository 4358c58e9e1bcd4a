import { ZONES } from '../../generation/art/pictures/zones';
import { ring, sparks } from '../../objects/effects/bursts';
import type { QuestLook } from '../../objects/looks';
import { drawZone } from '../../objects/props';
import { purpleLook } from '../enemies/purple.look';
import { isVisited } from './visit';

export const defeatLook: QuestLook = { colour: purpleLook.colour };

export const visitLook: QuestLook = {
  colour: ZONES.flag.colour,
  draw(frame, { zones = [] }) {
    for (const zone of zones) if (!isVisited(frame.game.state, zone)) drawZone(frame, ZONES.flag, zone);
  },
  effects: {
    visit: { bursts: () => [ring(ZONES.flag.colour, 2.2), sparks(ZONES.flag.colour, 14, 11, { ticks: 44 })] },
  },
};

export const deliverLook: QuestLook = {
  colour: ZONES.drop.colour,
  draw(frame, { zone }) {
    if (zone) drawZone(frame, ZONES.drop, zone);
  },
};
