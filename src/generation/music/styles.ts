import type { Biome } from '../../engine/world';
import { BIOME_STYLES } from './biomeStyles';
import { MODES } from './harmony';
import type { Style } from './style';

export type Theme = Biome | 'menu' | 'serpent' | 'puzzle' | 'arena';

export const STYLES: Readonly<Record<Theme, Style>> = {
  ...BIOME_STYLES,
  // A song of setting out.
  menu: {
    mode: MODES.ionian,
    tempo: [85, 90],
    swing: 0,
    space: 0.6,
    verses: ['16451651', '13451341', '14251451'],
    choruses: ['41254151', '64156451', '43254351'],
    isLush: false,
    verseGait: 'lilting',
    chorusGait: 'broad',
    band: { lead: 'keys', second: 'flute', chords: 'choir', arpeggio: 'harp', bass: 'roundBass' },
    arpeggios: ['0-1-2-3-4-3-2-1-', '0-2-3-1-2-4-3-2-'],
    basslines: ['x-----x-5----->-', 'x-----..x---5---'],
    drums: { kick: 'x.....o.x.......', shaker: '..o.x.o...o.x.o.', rim: '....x.......x...' },
  },
  // A snake charmer's tune, at a gallop.
  serpent: {
    mode: MODES.phrygianDominant,
    tempo: [140, 148],
    swing: 0,
    space: 0.35,
    verses: ['11271121', '12171271', '17421721'],
    choruses: ['42724271', '47124721', '74727421'],
    isLush: false,
    verseGait: 'driving',
    chorusGait: 'broad',
    band: { lead: 'reed', second: 'horn', chords: 'choir', arpeggio: 'harp', bass: 'sawBass' },
    arpeggios: ['0-120-120-123-2-', '3-210-1-3-210-1-'],
    basslines: ['x-x-8-x-x-x-8->-', 'x-xx8-x-x-xx5->-'],
    drums: { kick: 'x...x...x...x...', snare: '....x.......x...', hat: '..x...x...x...x.' },
  },
  // Slow and swung, to think to.
  puzzle: {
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
  // Four on the floor.
  arena: {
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
