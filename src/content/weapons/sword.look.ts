import { at, range } from '../../engine/core/lists';
import { edged, fill, withStops } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { ENERGY, INK, WANTED } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import { middleOf } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { WeaponLook } from '../../objects/looks';

const SLASH_EDGE = oklch(0.85, 0.11, 235);

/** The swing opens above, is full at its middle and trails away below. Angles are in radians from the right. */
const SLASHES = [
  { from: -1.35, to: 0.55, reach: 64, thickness: 17, alpha: 1 },
  { from: -1.3, to: 1.25, reach: 75, thickness: 24, alpha: 1 },
  { from: -0.5, to: 1.35, reach: 76, thickness: 8, alpha: 0.65 },
];

const SLASH_FLATNESS = 0.52;
const SLASH_STEPS = 24;

/** It points right from the hand. */
const BLADE = part('blade', { x: 0, y: -7, width: 33, height: 14 }, (pen) => {
  edged(pen, 'M4 -2.4 L25 -3 L31 0 L25 3 L4 2.4 z', css(WHITE), css(INK), 1.3);
  fill(pen, 'M4 0 H31 L25 3 L4 2.4 z', css(ENERGY));
  edged(pen, 'M3.5 -5.5 h2.5 v11 h-2.5 z', css(WANTED), css(INK), 1.2);
});

const SLASH = ([0, 1, 2] as const).map((step) => named('slash', slashPicture)(step));

export const swordLook: WeaponLook = {
  blade: BLADE,
  swing: {
    bursts({ downward, side }, { body }) {
      const aim = downward ? { rotation: Math.PI / 2 } : { flipped: side < 0 };
      return [{ figure: SLASH, ticks: 9, fadeFrom: 0.7, anchor: middleOf(body), depth: Depth.Item, ...aim }];
    },
    sound: [{ wave: 'noise', from: 800, to: 3000, length: 0.13, volume: 0.6, attack: 0.025 }],
  },
};

/** The arc of a swing to the right. (0, 0) is the striker's centre. */
function slashPicture(frame: 0 | 1 | 2): Picture {
  const { from, to, reach, thickness, alpha } = at(SLASHES, frame);
  return {
    bounds: { x: 0, y: -42, width: 80, height: 84 },
    paint(pen) {
      const crescent = new Path2D();
      const steps = range(SLASH_STEPS + 1).map((step) => step / SLASH_STEPS);
      const trace = (along: number, inset: number): void => {
        const angle = from + (to - from) * along;
        const pullBack = inset * Math.sin(along * Math.PI);
        crescent.lineTo(Math.cos(angle) * reach - pullBack, Math.sin(angle) * reach * SLASH_FLATNESS);
      };
      for (const along of steps) trace(along, 0);
      for (const along of steps.toReversed()) trace(along, thickness);
      const stops = [css(SLASH_EDGE, alpha * 0.6), css(WHITE, alpha), css(WHITE, alpha)];
      edged(
        pen,
        crescent,
        withStops(pen.createLinearGradient(20, 0, reach, 0), stops),
        css(SLASH_EDGE, alpha * 0.4),
        2,
      );
    },
  };
}
