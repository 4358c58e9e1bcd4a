import { MODES } from '../../generation/music/harmony';
import type { Theme } from '../../generation/music/style';
import { chimes, rising, THUD, type Effect } from '../../platform/audio/tones';

export const ARENA_SOUNDS = {
  // Food makes a tune.
  nibble: rising([0, 2, 4, 7, 9, 12, 9, 7, 4, 2], chimes('marimba', [7], 0.01, 0.06)),
  gulp: [
    { wave: 'sine', from: 240, to: 520, length: 0.07, volume: 0.2 },
    ...chimes('marimba', [0], 0.02, 0.08),
  ],
  boost: [
    { wave: 'noise', from: 350, to: 2000, length: 0.4, volume: 0.4, attack: 0.1 },
    { wave: 'triangle', from: 110, to: 260, length: 0.3, volume: 0.18, attack: 0.05 },
  ],
  burst: [
    { ...THUD, volume: 0.2 },
    { wave: 'noise', from: 1100, to: 160, length: 0.3, volume: 0.5 },
  ],
  cutOff: [
    THUD,
    { wave: 'noise', from: 1800, to: 180, length: 0.3, volume: 0.6 },
    ...chimes('bell', [0, 7, 12, 16], 0.06, 0.1),
  ],
} satisfies Record<string, Effect>;

/** Four on the floor. */
export const ARENA_THEME: Theme = {
  name: 'arena',
  style: {
    mode: MODES.aeolian,
    tempo: [122, 128],
    swing: 0,
    space: 0.35,
    verses: ['16371671', '17651761', '13471371'],
    choruses: ['67156751', '63476371', '46374671'],
    isLush: false,
    verseGait: 'skipping',
    chorusGait: 'skipping',
    band: { lead: 'reed', second: 'pulse', chords: 'strings', arpeggio: 'keys', bass: 'sawBass' },
    arpeggios: ['0.23.12.0.23.12.', '3.1.21.3.1.21.2.'],
    basslines: ['x.x-..8-x.x-..8-', 'x-.x-.8-x-.x-.>-'],
    drums: { kick: 'x...x...x...x...', hat: '..x...x...x..ox.', snare: '....x.......x...' },
  },
};
