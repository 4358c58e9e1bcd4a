import { MODES } from '../../generation/music/harmony';
import type { Theme } from '../../generation/music/style';
import { chimes, THUD, type Effect, type Tone } from '../../platform/audio/tones';

const SLIDE: Tone = { wave: 'noise', from: 600, to: 1300, length: 0.08, volume: 0.3, attack: 0.025 };

/** Seconds in which the numbers come together. */
const SLIDE_TIME = 0.06;

export const PUZZLE_SOUNDS = {
  hint: chimes('bell', [9, 14], 0.08, 0.07),
  slide: [SLIDE, { ...THUD, length: 0.07, volume: 0.22, delay: SLIDE_TIME }],
  slideBlocked: [{ wave: 'triangle', from: 170, to: 110, length: 0.09, volume: 0.35 }],
  merge: [SLIDE, ...chimes('keys', [0], 0.04, 0.085, SLIDE_TIME)],
  bigMerge: [
    SLIDE,
    { ...THUD, volume: 0.3, delay: SLIDE_TIME },
    ...chimes('bell', [0, 7, 12], 0.05, 0.07, SLIDE_TIME),
  ],
} satisfies Record<string, Effect>;

/** Slow and swung, to think to. */
export const PUZZLE_THEME: Theme = {
  name: 'puzzle',
  style: {
    mode: MODES.ionian,
    tuneMode: MODES.pentatonic,
    tempo: [77, 83],
    swing: 0.28,
    space: 0.45,
    verses: ['16251641', '14621451', '13641341'],
    choruses: ['43254321', '26452641', '63426351'],
    isLush: true,
    verseGait: 'skipping',
    chorusGait: 'lilting',
    band: { lead: 'marimba', second: 'bell', chords: 'keys', arpeggio: 'harp', bass: 'roundBass' },
    strum: 'x------x--------',
    arpeggios: ['..1-2-....3-2-..', '....0-2-...1-.3-'],
    basslines: ['x-----.5--..8->-', 'x------x--5---..'],
    drums: { kick: 'x......o..x.....', rim: '....x.......x...', shaker: 'x.o.x.oox.o.x.oo' },
  },
};
