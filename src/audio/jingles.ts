import { BOOM, chimes, THUD, type Effect } from '../platform/audio/tones';

const DEFEAT = [
  ...chimes('horn', [7, 3, 2, 0], 0.3, 0.12),
  ...chimes('roundBass', [-16, -19, -17, -24], 0.3, 0.12),
];

/** The music stands back for these. */
export const FANFARES = {
  win: [
    ...chimes('horn', [-5, 0, 4, 7, 4, 7], 0.11, 0.17),
    ...[4, 7, 12].flatMap((semitone) => chimes('horn', [semitone], 0.3, 0.07, 0.77)),
    ...chimes('bell', [12, 16, 19, 24], 0.08, 0.05, 0.77),
    ...chimes('roundBass', [-24, -17, -24], 0.385, 0.12),
  ],
  lose: DEFEAT,
  noMoveLeft: DEFEAT,
  'serpent burst': [
    { ...BOOM, length: 1.2 },
    { wave: 'noise', from: 3000, to: 80, length: 1.5, volume: 0.9 },
    ...chimes('bell', [0, 4, 7, 12, 16, 19, 24], 0.13, 0.09, 0.4),
  ],
} satisfies Record<string, Effect>;

/** Rewards, news and menus: notes, which are played in the music's key. */
export const JINGLES = {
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
  life: chimes('pulse', [0, 7, 12, 9, 16, 19], 0.07, 0.13),
  secret: chimes('bell', [7, 5, 9, 14, 19], 0.09, 0.1),
  steal: chimes('pulse', [12, 9, 12, 9], 0.06, 0.11),
  ambush: [THUD, ...chimes('reed', [-12, -10, -12, -5], 0.1, 0.14)],
  speak: chimes('flute', [-3], 0.03, 0.075),
  menuMove: chimes('marimba', [7], 0.01, 0.055),
  menuChoose: chimes('marimba', [7, 12], 0.05, 0.06),
  panelOpen: chimes('harp', [0, 7], 0.05, 0.06),
  panelClose: chimes('harp', [7, 0], 0.05, 0.055),
  hint: chimes('bell', [9, 14], 0.08, 0.07),
} satisfies Record<string, Effect>;
