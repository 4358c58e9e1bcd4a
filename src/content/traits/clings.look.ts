import { range } from '../../engine/core/lists';
import type { Grip } from './clings';
import { type TraitLook, wire } from './trait.look';

const LEGS = 9;

/** Six jointed legs, spread wide. */
export const clingsLook: TraitLook<Grip> = {
  turn: ({ memory }) => (-memory.down * Math.PI) / 2,
  adorn({ build, gear, accent }) {
    build.legs = LEGS + 4;
    const { half, tall } = build;
    const floor = tall + build.legs - 2;
    const leg = (side: number, index: number): string =>
      `M${side * half * 0.5} ${tall * 0.6} L${side * (half + 1 + index * 7)} ${tall + 3 - index * 5} L${side * (half - 1 + index * 11)} ${floor}`;
    // Each half of them steps while the other stands.
    for (const wobble of [-0.09, 0.09])
      gear.push({
        wobble,
        isBehind: true,
        bounds: { x: -half - 25, y: -4, width: 2 * half + 50, height: floor + 8 },
        paint: (pen) =>
          range(3).forEach((index) =>
            wire(pen, leg(Math.sign(wobble) * (index % 2 ? -1 : 1), index), accent, 1.5),
          ),
      });
  },
};
