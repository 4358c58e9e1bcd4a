import { boxOf, footOf, overlaps, padded } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { bar, edged, rounded, stroke } from '../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../generation/art/colour';
import { INK, LIFTING } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import { dust, ring } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { DeviceLook } from '../../objects/looks';
import { spring } from './spring';

const SPRING_STEEL = oklch(0.88, 0.02, 260);
const SPRING_HEIGHT = { resting: 18, stretched: 36 };
const COILS = 3;

const springFigure = named('spring', springPicture);

export const springLook: DeviceLook = {
  draw({ game: { state }, sprites }, place) {
    const isSprung = [state.player, ...state.enemies].some(
      ({ body }) =>
        body.velocity.y < -(spring.launchSpeed ?? 0) * 0.75 &&
        overlaps(body, padded(boxOf(place), 0, 3 * BLOCK)),
    );
    sprites.put(springFigure(isSprung), { ...footOf(place), depth: Depth.Prop });
  },
  acts: {
    launch: {
      bursts: () => [ring(WHITE, 1), dust(5, 3, 0.3)],
      sound: [
        { wave: 'sine', from: 150, to: 900, length: 0.3, volume: 0.3 },
        { wave: 'triangle', from: 162, to: 930, length: 0.3, volume: 0.2 },
      ],
    },
  },
};

/** (0, 0) is on the floor. Both states have the same bounds. */
function springPicture(stretched: boolean): Picture {
  const top = -(stretched ? SPRING_HEIGHT.stretched : SPRING_HEIGHT.resting);
  return {
    bounds: { x: -BLOCK / 2, y: -BLOCK, width: BLOCK, height: BLOCK + 2 },
    paint(pen) {
      const rise = (top + 10) / COILS / 2;
      const coil = `M-8 -4 ${`l16 ${rise} -16 ${rise} `.repeat(COILS)}`;
      stroke(pen, coil, css(INK), 5);
      stroke(pen, coil, css(SPRING_STEEL), 2);
      edged(pen, rounded(-13, -4, 26, 4, 1), css(brighten(SPRING_STEEL, -0.25)), css(INK), 1.5);
      edged(pen, rounded(-17, top, 34, 7, [5, 5, 2, 2]), css(LIFTING), css(INK), 2);
      bar(pen, -12, top + 1, 24, 2, css(WHITE, 0.7));
    },
  };
}
