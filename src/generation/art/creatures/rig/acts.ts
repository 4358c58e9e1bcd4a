import type { Mien } from '../face';

/** Where a hand goes, in halves of the trunk from its middle. */
type Reach = readonly [across: number, down: number];

/** What the upper body does, for a creature that faces right. Whatever is left out follows the legs. */
export interface Gesture {
  mien?: Mien;
  /** Radians forward, px forward, and the share by which the trunk is taller. */
  lean?: number;
  shift?: number;
  stretch?: number;
  rear?: Reach;
  lead?: Reach;
  /** Radians below the level at which a blade ends its swing. */
  blade?: number;
  /** Radians by which ears and wings hang. */
  droop?: number;
  /** Radians a tick of a bob that runs through trunk and hands. */
  beat?: number;
}

const ALOFT = { rear: [-1, -1.35], lead: [1, -1.35] } as const;

const GESTURES = {
  none: {},
  carry: { rear: [-0.75, -1.5], lead: [0.75, -1.5] },
  slash: {
    mien: 'fierce',
    lean: 0.19,
    shift: 5,
    stretch: -0.08,
    rear: [-1.5, -0.3],
    lead: [1.6, -0.15],
    blade: 0.4,
  },
  heave: {
    mien: 'fierce',
    lean: -0.3,
    shift: -3,
    stretch: 0.08,
    rear: [-0.5, -1.4],
    lead: [0.2, -1.5],
    blade: -2.5,
  },
  plunge: { mien: 'fierce', lean: 0.45, stretch: 0.1, rear: [-1.2, -1], lead: [0.3, 1.5], blade: 1.57 },
  thrust: { mien: 'fierce', lean: -0.22, shift: -4, lead: [1.7, 0] },
  dash: { mien: 'fierce', lean: 0.2, stretch: -0.3, rear: [-1.7, 0.2], lead: [-1.2, 0.6] },
  glide: { mien: 'glad', lean: 0.12, rear: [-1.6, -0.5], lead: [1.6, -0.5], beat: 0.2 },
  windUp: {
    mien: 'fierce',
    lean: -0.37,
    shift: -6,
    stretch: -0.24,
    droop: -0.6,
    rear: [-1.3, -0.9],
    lead: [1.2, -1],
  },
  lunge: { mien: 'fierce', lean: 0.35, shift: 6, stretch: -0.06, rear: [0.6, 0.8], lead: [1.7, 0] },
  hurt: {
    mien: 'hurt',
    lean: -0.4,
    shift: -3,
    stretch: 0.1,
    droop: 0.5,
    rear: [-1.3, -0.8],
    lead: [1.5, -0.5],
  },
  tired: {
    mien: 'weary',
    lean: 0.22,
    stretch: -0.16,
    droop: 0.8,
    rear: [-0.7, 1],
    lead: [1.1, 1],
    beat: 0.3,
  },
  sleep: { mien: 'blink', lean: 0.16, stretch: -0.17, droop: 0.8, beat: 0.07 },
  roar: { mien: 'fierce', lean: -0.3, stretch: 0.2, droop: -0.6, ...ALOFT, beat: 0.9 },
  dead: { mien: 'dead', droop: 0.7, rear: [-2, -1], lead: [2, -1] },
  cheer: { mien: 'glad', stretch: 0.08, ...ALOFT, beat: 0.35 },
  talk: { lead: [1.4, 0.1], beat: 0.28 },
  point: { mien: 'eager', lean: 0.1, lead: [2, -0.4], beat: 0.25 },
  sweep: { lean: 0.12, rear: [0.6, 0.3], lead: [1.4, 0.4], beat: 0.14 },
  cower: { mien: 'hurt', stretch: -0.22, rear: [-0.7, -0.9], lead: [0.9, -0.9], beat: 0.6 },
} satisfies Record<string, Gesture>;

export type Act = keyof typeof GESTURES;

export const ACTS: Readonly<Record<Act, Gesture>> = GESTURES;
