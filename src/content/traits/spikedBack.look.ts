import { edged, fade, placed } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { TraitLook } from './trait.look';

const SPIKE = 'M-4 2 L0 -18 L4 2 z';

/** A fan of red spikes. */
export const spikedBackLook: TraitLook = {
  adorn(anatomy) {
    const { half, tall } = anatomy.build;
    anatomy.above = 12;
    anatomy.gear.push({
      isBehind: true,
      bounds: { x: -half - 16, y: -tall - 23, width: 2 * half + 32, height: 32 },
      paint(pen) {
        for (const turn of [-0.72, 0.72, -0.36, 0.36, 0]) {
          const spike = placed(SPIKE, Math.sin(turn) * half * 1.1, -Math.cos(turn) * tall - 1, turn * 0.8);
          edged(
            pen,
            spike,
            fade(pen, -tall - 18, -tall, [css(WHITE), css(DANGER), css(DANGER)]),
            css(INK),
            1.3,
          );
        }
      },
    });
  },
};
