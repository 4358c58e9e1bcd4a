import { BOOM, chimes, climbing, type Effect, fanfare, rising, THUD } from './tones';

/** These are heard all the time, so they are the softest. */
const MOVES = {
  step: [{ wave: 'noise', from: 750, to: 350, length: 0.05, volume: 0.4 }],
  scrape: [{ wave: 'noise', from: 1500, to: 1100, length: 0.13, volume: 0.15, attack: 0.04 }],
  glide: [{ wave: 'noise', from: 600, to: 800, length: 0.3, volume: 0.16, attack: 0.15 }],
  jump: [{ wave: 'triangle', from: 240, to: 540, length: 0.13, volume: 0.3 }],
  wallJump: [
    { wave: 'triangle', from: 320, to: 700, length: 0.12, volume: 0.3 },
    { wave: 'noise', from: 1800, length: 0.05, volume: 0.25 },
  ],
  land: [
    { wave: 'noise', from: 600, to: 200, length: 0.09, volume: 0.55 },
    { ...THUD, length: 0.07, volume: 0.22 },
  ],
  dash: [{ wave: 'noise', from: 2800, to: 500, length: 0.2, volume: 0.6, attack: 0.02 }],
  throw: [{ wave: 'noise', from: 600, to: 2000, length: 0.17, volume: 0.5, attack: 0.05 }],
  appear: [{ wave: 'sine', from: 400, to: 1200, length: 0.2, volume: 0.18, attack: 0.06 }],
} satisfies Record<string, Effect>;

/** Warnings swell, and blows start at their peak. */
const FIGHTING = {
  hit: rising(
    [0, 1, 2, 3],
    [
      THUD,
      { wave: 'square', from: 520, to: 190, length: 0.08, volume: 0.18 },
      { wave: 'noise', from: 2200, to: 700, length: 0.08, volume: 0.6 },
    ],
  ),
  hurt: [
    THUD,
    { wave: 'sawtooth', from: 380, to: 90, length: 0.3, volume: 0.36 },
    { wave: 'noise', from: 1200, to: 400, length: 0.12, volume: 0.6 },
  ],
  kill: [
    { wave: 'noise', from: 1500, to: 180, length: 0.3, volume: 0.7 },
    ...chimes('marimba', [7, 12], 0.06, 0.08, 0.04),
  ],
  die: [
    BOOM,
    { wave: 'noise', from: 900, to: 90, length: 0.5, volume: 0.6 },
    ...chimes('pulse', [7, 4, 0, -5], 0.1, 0.13),
  ],
  notice: [{ wave: 'triangle', from: 560, to: 900, length: 0.11, volume: 0.25 }],
  windUp: [{ wave: 'sawtooth', from: 130, to: 340, length: 0.3, volume: 0.19, attack: 0.22 }],
  lunge: [{ wave: 'noise', from: 1500, to: 400, length: 0.2, volume: 0.65, attack: 0.02 }],
  fizzle: [{ wave: 'noise', from: 3000, to: 1600, length: 0.08, volume: 0.28 }],
  fuse: [{ wave: 'noise', from: 4200, length: 0.07, volume: 0.15, attack: 0.02 }],
  blast: [BOOM, { wave: 'noise', from: 1200, to: 70, length: 0.6, volume: 1.1 }],
  shielded: [{ wave: 'sine', from: 1100, to: 300, length: 0.22, volume: 0.33 }],
} satisfies Record<string, Effect>;

const CHAIN = {
  lift: [
    { ...THUD, length: 0.08, volume: 0.3 },
    { wave: 'noise', from: 900, to: 2600, length: 0.14, volume: 0.3, attack: 0.02 },
  ],
  link: climbing([...chimes('bell', [-12], 0.07, 0.13), ...chimes('marimba', [0], 0.04, 0.05)]),
  light: [{ wave: 'noise', from: 400, to: 1400, length: 0.25, volume: 0.55, attack: 0.05 }],
  // They are heard as they reach the player.
  embers: [0.3, 0.36, 0.42].map((delay) => ({
    wave: 'sine' as const,
    from: 2100,
    to: 2700,
    length: 0.04,
    volume: 0.11,
    delay,
  })),
  dodge: [{ wave: 'sine', from: 1500, to: 500, length: 0.14, volume: 0.2 }],
  chainPaid: chimes('harp', [0, 7, 12, 16, 19], 0.045, 0.085),
  chainLost: chimes('reed', [0, -1, -5, -12], 0.06, 0.1),
  blocked: [
    { wave: 'square', from: 1250, to: 1150, length: 0.12, volume: 0.16 },
    { wave: 'noise', from: 3600, length: 0.05, volume: 0.4 },
  ],
  ignite: [{ wave: 'noise', from: 300, to: 1800, length: 0.3, volume: 0.5, attack: 0.06 }],
  freeze: [
    { wave: 'noise', from: 5200, to: 3000, length: 0.16, volume: 0.3 },
    ...chimes('bell', [24, 19], 0.04, 0.05),
  ],
  arm: [
    { wave: 'noise', from: 2500, to: 5000, length: 0.2, volume: 0.25, attack: 0.05 },
    ...chimes('bell', [7, 12], 0.07, 0.09),
  ],
} satisfies Record<string, Effect>;

const FURNISHINGS = {
  smash: [THUD, { wave: 'noise', from: 1100, to: 300, length: 0.16, volume: 0.7 }],
  chip: [{ wave: 'noise', from: 2400, to: 900, length: 0.09, volume: 0.6 }],
  switch: [THUD, { wave: 'square', from: 240, length: 0.05, volume: 0.18, delay: 0.08 }],
  gateOpen: [
    { wave: 'sawtooth', from: 55, to: 110, length: 0.7, volume: 0.2, attack: 0.2 },
    ...chimes('bell', [0, 5, 12], 0.12, 0.1),
  ],
} satisfies Record<string, Effect>;

const DEALS = {
  purchase: [
    { wave: 'noise', from: 4800, to: 3200, length: 0.1, volume: 0.25 },
    ...chimes('bell', [19, 16, 24], 0.05, 0.07),
  ],
  refusal: [{ ...THUD, length: 0.08, volume: 0.25 }, ...chimes('reed', [-7, -12], 0.08, 0.1)],
  door: [
    { wave: 'noise', from: 250, to: 1600, length: 0.55, volume: 0.4, attack: 0.2 },
    ...chimes('harp', [-5, 0, 7, 12], 0.08, 0.09),
  ],
  errand: [...chimes('flute', [0, 7, 5, 12], 0.08, 0.11), ...chimes('marimba', [-12], 0.05, 0.06)],
} satisfies Record<string, Effect>;

const FANFARES = {
  win: fanfare([
    ...chimes('horn', [-5, 0, 4, 7, 4, 7], 0.11, 0.17),
    ...[4, 7, 12].flatMap((semitone) => chimes('horn', [semitone], 0.3, 0.07, 0.77)),
    ...chimes('bell', [12, 16, 19, 24], 0.08, 0.05, 0.77),
    ...chimes('roundBass', [-24, -17, -24], 0.385, 0.12),
  ]),
  lose: fanfare([
    ...chimes('horn', [7, 3, 2, 0], 0.3, 0.12),
    ...chimes('roundBass', [-16, -19, -17, -24], 0.3, 0.12),
  ]),
} satisfies Record<string, Effect>;

/** Rewards, news and menus: notes, which are played in the music's key. */
const JINGLES = {
  pickUp: chimes('marimba', [7, 12], 0.055, 0.085),
  putDown: chimes('marimba', [0, -5], 0.05, 0.07),
  partDone: chimes('bell', [4, 7, 12], 0.075, 0.09),
  partUndone: chimes('harp', [7, 4, -1], 0.09, 0.085),
  questDone: [...chimes('bell', [0, 4, 7, 12, 16], 0.075, 0.11), ...chimes('horn', [-5, 0], 0.15, 0.08)],
  // It follows the last quest's jingle.
  exitOpen: chimes('horn', [0, 7, 12], 0.16, 0.11, 0.7),
  boon: [...chimes('harp', [0, 4, 7, 9, 12, 16, 19], 0.045, 0.08), ...chimes('choir', [12], 0.2, 0.1)],
  heal: chimes('flute', [4, 7, 12], 0.08, 0.13),
  loot: chimes('bell', [12, 19], 0.06, 0.09),
  secret: chimes('bell', [7, 5, 9, 14, 19], 0.09, 0.1),
  steal: chimes('pulse', [12, 9, 12, 9], 0.06, 0.11),
  ambush: [THUD, ...chimes('reed', [-12, -10, -12, -5], 0.1, 0.14)],
  finale: [THUD, ...chimes('reed', [-12, -5, 0, 3, 7], 0.11, 0.14)],
  // Speech has a lilt.
  speak: rising([0, 4, 2, 7, 0, 5, 2, -3, 4, 0, -1], chimes('flute', [-3], 0.03, 0.075)),
  menuMove: chimes('marimba', [7], 0.01, 0.055),
  menuChoose: chimes('marimba', [7, 12], 0.05, 0.06),
  panelOpen: chimes('harp', [0, 7], 0.05, 0.06),
  panelClose: chimes('harp', [7, 0], 0.05, 0.055),
} satisfies Record<string, Effect>;

const ALL = {
  ...MOVES,
  ...FIGHTING,
  ...CHAIN,
  ...FURNISHINGS,
  ...DEALS,
  ...JINGLES,
  ...FANFARES,
};

/** The sounds that all of the game shares. A definition keeps its own in its look. */
export const SOUNDS: Readonly<Record<keyof typeof ALL, Effect>> = ALL;

/** An effect, or the name of a shared one. */
export type Sound = keyof typeof ALL | Effect;
