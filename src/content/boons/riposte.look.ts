import { placed, TURN } from '../../generation/art/brush';
import { WANTED } from '../../generation/art/gameplayColours';
import { SWORD } from '../../generation/art/pictures/emblem';
import { ring, words } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { chimes } from '../../platform/audio/tones';

export const riposteLook: BoonLook = {
  hue: 325,
  glyph: () => ({ gold: placed(SWORD, 0, 0, -TURN / 8), white: placed(SWORD, 0, 0, TURN / 8) }),
  effects: {
    riposte: {
      bursts: () => [ring(WANTED, 1.6), words('Riposte!', WANTED, 12, 45)],
      sound: [
        { wave: 'noise', from: 3200, length: 0.05, volume: 0.3 },
        ...chimes('bell', [12, 19], 0.04, 0.1),
      ],
    },
  },
};
