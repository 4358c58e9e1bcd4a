import { placed } from '../../generation/art/brush';
import { healthColour } from '../../generation/art/gameplayColours';
import { ring, words } from '../../objects/effects/bursts';
import { chimes } from '../../platform/audio/tones';
import { solid, type TraitLook } from './trait.look';

const CROSS = 'M-2.5 -8 h5 v5.5 h5.5 v5 h-5.5 v5.5 h-5 v-5.5 h-5.5 v-5 h5.5 z';
const HEALTH = healthColour(1);

/** A green cross floats over it. */
export const mendsLook: TraitLook = {
  adorn(anatomy) {
    const y = -anatomy.build.tall - 19;
    anatomy.above = 24;
    anatomy.gear.push(solid(() => placed(CROSS, 0, y), HEALTH, { x: -8, y: y - 8, width: 16, height: 16 }));
  },
  effects: {
    mend: {
      bursts: () => [ring(HEALTH, 1.1), words('+1', HEALTH, 12, 32)],
      sound: chimes('flute', [7, 9], 0.06, 0.07),
    },
  },
};
