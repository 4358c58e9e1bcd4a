import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { bar, edged, fade, fill, oval, rounded, within } from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import { DANGER, INK } from '../../../generation/art/gameplayColours';
import type { Lighting } from '../../../generation/art/look';
import type { Picture } from '../../../generation/art/picture';

/** px: the length of one stone of the rim, and from the spikes' tips to its face and to its back. */
export const STONE = { length: 120, face: 24, back: 84 };

/** px inside the rim that its warning light reaches. */
const WARNING = 70;
const SPIKES = 4;

/** One stone of the wall. Its spikes point up, and their tips touch (0, 0). */
export function stonePicture({ seed, palette }: Lighting, variant: number): Picture {
  const half = STONE.length / 2;
  return {
    bounds: { x: -half - 3, y: -WARNING, width: STONE.length + 6, height: WARNING + STONE.back + 3 },
    paint(pen) {
      const random = stream(seed, 'art', 'arena rim', variant);
      const warning = [0, 0.08, 0.24, 0.55].map((alpha) => css(DANGER, alpha));
      fill(
        pen,
        `M${1.5 - half} ${-WARNING} H${half - 1.5} L${half + 0.5} ${STONE.face} H${-half - 0.5} z`,
        fade(pen, -WARNING, STONE.face, warning),
      );
      for (const spike of range(SPIKES)) {
        const x = ((spike + 0.5) / SPIKES) * STONE.length - half;
        edged(pen, `M${x} 0 l12 28 h-24 z`, css(brighten(DANGER, 0.08)), css(INK), 2);
        fill(pen, `M${x} 0 l12 28 h-12 z`, css(brighten(DANGER, -0.1)));
      }
      const block = rounded(-half, STONE.face, STONE.length, STONE.back - STONE.face, 7);
      const [lit, shaded] = [
        tint(oklch(0.83, 0.065, 70), palette.sky(1), 0.45),
        tint(oklch(0.56, 0.09, 285), palette.sky(0.4), 0.6),
      ];
      edged(pen, block, fade(pen, STONE.face, STONE.back, [css(lit), css(shaded)]), css(INK), 2.5);
      within(pen, block, () => {
        for (let count = 0; count < 6; count++) {
          const pit = oval(
            random.between(-half, half),
            random.between(STONE.face + 22, STONE.back),
            random.between(4, 10),
            3.5,
          );
          fill(pen, pit, css(INK, 0.13));
        }
        bar(pen, -half, STONE.face, STONE.length, 15, css(INK, 0.18));
        bar(pen, -half, STONE.face, STONE.length, 11, css(palette.light));
      });
    },
  };
}
