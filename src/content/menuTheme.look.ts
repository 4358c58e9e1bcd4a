import { MODES } from '../generation/music/harmony';
import type { Theme } from '../generation/music/style';

/** A song of setting out. */
export const MENU_THEME: Theme = {
  name: 'menu',
  style: {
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
};
