import { boxOf, overlaps, padded } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { EMBER } from '../../generation/art/gameplayColours';
import { FLAME } from '../../generation/art/pictures/parts';
import { ZONES } from '../../generation/art/pictures/zones';
import { ring, sparks, UP } from '../../objects/effects/bursts';
import type { QuestLook } from '../../objects/looks';
import { drawZone } from '../../objects/props';
import { chimes } from '../../platform/audio/tones';
import { purpleLook } from '../enemies/purple.look';
import { BRAZIER, drawBrazier } from './brazier.look';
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

export const beaconsLook: QuestLook = {
  colour: EMBER,
  draw(frame, { zones = [] }) {
    const near = padded(frame.view, BRAZIER.light + BLOCK);
    for (const zone of zones)
      if (overlaps(boxOf(zone), near)) drawBrazier(frame, zone, isVisited(frame.game.state, zone));
  },
  effects: {
    beacon: {
      bursts: () =>
        [ring(EMBER, 2.4), sparks(FLAME, 16, 14, { heading: UP, spread: 0.35, ticks: 48 })].map((burst) => ({
          ...burst,
          lift: BRAZIER.rim - BLOCK / 2,
        })),
      sound: [
        { wave: 'noise', from: 220, to: 1500, length: 0.5, volume: 0.6, attack: 0.08 },
        ...chimes('horn', [-12, -5], 0.12, 0.08),
      ],
      shake: 2,
    },
  },
};

export const bountyLook: QuestLook = defeatLook;

export const signalFireLook: QuestLook = { ...beaconsLook, effects: {} };

export const lamplightingLook: QuestLook = { colour: EMBER };
