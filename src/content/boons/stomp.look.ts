import type { BoonLook } from '../../objects/looks';

export const stompLook: BoonLook = {
  hue: 305,
  effects: { stomp: {} },
  glyph: () => ({
    gold: 'M-20 5 l10 4 h20 l10 -4 -5 8 2 3 -9 -1 -2 6 -6 -4 -6 4 -2 -6 -9 1 2 -3 z',
    white: 'M-11 -18 h14 v12 Q15 -5 15 3 v5 h-15 l-2 -2 v2 h-9 z',
  }),
};
