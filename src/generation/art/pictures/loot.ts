import type { LootKind } from '../../../engine/world';
import { around, bar, edged, fill, oval, placed, rounded, star, stroke, within } from '../brush';
import { brighten, css, oklch, WHITE } from '../colour';
import { CREATURE_COLOURS, DANGER, ENERGY, HEART, INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME, HEART_SHAPE, IRON, paintPart, STEEL, WOOD } from './parts';

const HALF = 15;
const GLASS = oklch(0.94, 0.03, 220);
const FLASK = 'M-3.5 -9 h7 v4 A9 9 0 1 1 -3.5 -5 z';

const PAINTERS: Readonly<Record<LootKind, (pen: Pen) => void>> = {
  blaster(pen) {
    paintPart(pen, 'M-8 0 h7 l-2 10 h-7 z', WOOD, [0, 10]);
    paintPart(pen, 'M-11 -10 l7 3 v3 h-6 z', ENERGY, [-10, -4]);
    paintPart(pen, rounded(3, -5, 8, 5, 1), IRON, [-5, 0]);
    paintPart(pen, rounded(-13, -7, 18, 9, 4.5), STEEL, [-7, 2]);
    paintPart(pen, rounded(9.5, -7, 3.5, 9, 1.5), ENERGY, [-7, 2], 1.5);
    edged(pen, rounded(-8, -4, 9, 3, 1.5), css(ENERGY), css(INK), 0.8);
  },
  bomb(pen) {
    paintPart(pen, placed(rounded(-3, -3, 6, 6, 1), 3.5, -5.5, 0.6), STEEL, [-9, -3], 1.5);
    const ball = oval(-2, 3, 10);
    paintPart(pen, ball, IRON, [-7, 13]);
    // A pale rim, or it would be lost against the night.
    stroke(pen, oval(-2, 3, 9.4), css(STEEL, 0.7), 1.2);
    fill(pen, oval(-5.5, -1, 3.2, 2, -0.8), css(WHITE, 0.9));
    edged(pen, placed(star(6, 2.3, 5), 8.5, -9), css(FLAME), css(DANGER), 0.9);
  },
  potion(pen) {
    paintPart(pen, rounded(-2.8, -13, 5.6, 5, 1), WOOD, [-13, -8], 1.5);
    paintPart(pen, FLASK, GLASS, [-9, 13]);
    within(pen, oval(0, 3.3, 7.7), () => {
      bar(pen, -9, -1, 18, 14, css(HEART));
      bar(pen, -9, -1, 18, 1.6, css(brighten(HEART, 0.15)));
    });
    fill(pen, 'M-1.2 2 h2.4 v2.4 h2.4 v2.4 h-2.4 v2.4 h-2.4 v-2.4 h-2.4 v-2.4 h2.4 z', css(WHITE));
    paintPart(pen, rounded(-5, -9, 10, 2, 1), GLASS, [-9, -7], 1.2);
  },
  heart(pen) {
    paintPart(pen, HEART_SHAPE, HEART, [-11, 11], 2);
    fill(pen, oval(-6.5, -5, 3.2, 2, -0.7), css(WHITE, 0.85));
  },
  life(pen) {
    const head = rounded(-11, -11, 23, 22, [7, 7, 4, 4]);
    paintPart(pen, 'M-10 5 l-3.5 7.5 6 -2 z', WHITE, [4, 12], 1.4);
    paintPart(pen, head, CREATURE_COLOURS.player, [-11, 11], 2);
    within(pen, head, () => fill(pen, 'M-11 4 Q0 7 12 4.5 v4.5 Q0 11.5 -11 8.5 z', css(WHITE)));
    for (const x of [-3, 5.5]) {
      edged(pen, oval(x, -3, 3.5, 4.5), css(WHITE), css(INK), 0.6);
      fill(pen, oval(x + 0.8, -3, 2, 2.7), css(INK));
    }
  },
};

/** (0, 0) is its centre. The blaster points right. */
export function lootPicture(kind: LootKind): Picture {
  return { bounds: around(HALF), paint: PAINTERS[kind] };
}
