import type { BoonLook } from '../../objects/looks';

export const glideLook: BoonLook = {
  hue: 225,
  effects: { feather: {} },
  glyph: () => ({
    gold: 'M-16 0 h4.5 l11.5 11 11.5 -11 h4.5 l-12 13 v6 h-8 v-6 z',
    white: 'M-20 0 a20 19 0 0 1 40 0 q-6.7 -6 -13.3 0 q-6.7 -6 -13.4 0 q-6.6 -6 -13.3 0 z',
  }),
};
