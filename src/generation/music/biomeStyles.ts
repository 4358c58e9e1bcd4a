import type { Biome } from '../../engine/world';
import { MODES } from './harmony';
import type { Style } from './style';

export const BIOME_STYLES: Readonly<Record<Biome, Style>> = {
  // Night-time funk.
  city: {
    mode: MODES.dorian,
    tempo: [110, 117],
    swing: 0.16,
    space: 0.3,
    verses: ['14151471', '13471341', '17341741'],
    choruses: ['34753471', '47354751', '37243741'],
    isLush: true,
    verseGait: 'skipping',
    chorusGait: 'lilting',
    band: { lead: 'pulse', second: 'horn', chords: 'keys', arpeggio: 'marimba', bass: 'sawBass' },
    strum: 'x----.x--...x-..',
    arpeggios: ['..2..3..1..2..3.', '.1.2..3..2.1..2.'],
    basslines: ['x-.x..8.x-.5..>-', 'x-..x.8..x-.5->-', 'x--...x-..8.5.>.'],
    drums: { kick: 'x.....o...x.....', hat: 'o.x.o.x.o.x.o.xo', snare: '....x..o....x...' },
  },
  // A walking folk tune.
  nature: {
    mode: MODES.mixolydian,
    tempo: [101, 108],
    swing: 0.1,
    space: 0.4,
    verses: ['17141741', '14171471', '16471671'],
    choruses: ['41274171', '64176471', '74257451'],
    isLush: false,
    verseGait: 'lilting',
    chorusGait: 'broad',
    band: { lead: 'flute', second: 'marimba', chords: 'strings', arpeggio: 'harp', bass: 'roundBass' },
    arpeggios: ['0-2-1-2-3-2-1-2-', '0-12-.3-0-12-.2-'],
    basslines: ['x--.5-..x--.5->-', 'x----.5-8---5->-'],
    drums: { kick: 'x.......x.......', shaker: 'o.xoo.x.o.xoo.x.', rim: '....x.....o.x...' },
  },
  // A horn call over wide chords.
  mountains: {
    mode: MODES.lydian,
    tempo: [91, 97],
    swing: 0,
    space: 0.7,
    verses: ['12321251', '16321621', '15621521'],
    choruses: ['62356251', '56325621', '36523621'],
    isLush: true,
    verseGait: 'broad',
    chorusGait: 'lilting',
    band: { lead: 'horn', second: 'flute', chords: 'strings', arpeggio: 'bell', bass: 'roundBass' },
    arpeggios: ['2--3--4-2--3--1-', '1-2-3-4---3-2---'],
    basslines: ['x-----x-5-----..', 'x---------5-8->-'],
    drums: { kick: 'x.........o.....', shaker: '....x..o....x.o.', tom: '......o.x.....o.' },
  },
  // A heartbeat, and water dripping.
  caverns: {
    mode: MODES.phrygian,
    tempo: [70, 76],
    swing: 0,
    space: 1,
    verses: ['12171271', '16421621', '14621471'],
    choruses: ['63426321', '41674121', '67426721'],
    isLush: true,
    verseGait: 'lilting',
    chorusGait: 'broad',
    band: { lead: 'bell', second: 'harp', chords: 'choir', arpeggio: 'marimba', bass: 'roundBass' },
    arpeggios: ['0..2..4...1..3..', '..3.1..2..4..0..'],
    basslines: ['x-----..x-5-----', 'x--x--------5---'],
    drums: { kick: 'x..o............', rim: '........o.....o.', tom: '......o...x.....' },
  },
};
