import { fill, glow, moved, oval } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import type { Gear } from '../../generation/art/creatures/anatomy';
import { HERO } from '../../generation/art/creatures/creatures';
import { dressed } from '../../generation/art/creatures/heroAnatomy';
import type { Build } from '../../generation/art/creatures/rig/stance';
import { EMBER } from '../../generation/art/gameplayColours';
import { FLAME, paintPart, WOOD } from '../../generation/art/pictures/parts';
import { ring } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { HeroLook } from '../../objects/looks';
import { FAMILIES, motif } from '../boons/families.look';
import { MOTES, stamp, volley } from '../boons/motes.look';
import { wire } from '../traits/trait.look';

const { fire } = FAMILIES;

/** It hangs from a crook on the back. (0, 0) is the top corner of the trunk. */
const CROOK = 'M4 16 L-1 -12 Q-3 -19 -10 -16 v3';
const LAMP = { x: -10, y: -7 };

function lampOn({ half, tall }: Build): Gear {
  return {
    bounds: { x: -half - 24, y: -tall - 22, width: 33, height: 42 },
    isBehind: true,
    wobble: 0.04,
    paint: (pen) =>
      moved(pen, -half, -tall, () => {
        glow(pen, LAMP, 14, EMBER, 0.9);
        wire(pen, CROOK, WOOD, 1.8);
        paintPart(pen, oval(LAMP.x, LAMP.y, 4.6, 5.4), FLAME, [-12, -2], 1.4);
        fill(pen, oval(LAMP.x, LAMP.y, 2, 2.8), css(WHITE));
      }),
  };
}

export const lamplighterLook: HeroLook = {
  art: {
    ...HERO,
    kind: 'lamplighter',
    reach: { ...HERO.reach, up: 60 },
    anatomy: dressed((build) => ({ gear: [lampOn(build)] })),
  },
  effects: {
    flare: {
      bursts: ({ at, to = at }) => [
        ring(FLAME, 1.8),
        volley(figures.spark(FLAME), 7, () => to, { speed: 1, ticks: 11, scale: [1.2, 2] }),
        stamp(MOTES.flame, 1.2, { ahead: to.x - at.x, lift: at.y - to.y + 14, ticks: 22 }),
      ],
      sound: motif(fire, [7, 12, 16]),
    },
  },
};
