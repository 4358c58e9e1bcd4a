import { range } from '../../../../engine/core/lists';
import { fade, fill, glow, isolated, oval, stroke } from '../../brush';
import { brighten, css, mix, oklch, type Colour } from '../../colour';
import type { Palette } from '../../palette';
import type { Pen } from '../../picture';
import type { Scene } from '../../scenery/scene';

/** Which way each shard of a cluster leans, the outermost first so that the tallest is in front. */
const SHARD_LEANS = [-0.85, 0.8, -0.42, 0.38, 0];

export function crystalColour(palette: Palette): Colour {
  return oklch(0.84, 0.115, palette.sky(1).hue);
}

/** Warm, to stand against the cold of everything else. */
export const FUNGUS = oklch(0.74, 0.125, 355);

/** A cluster that stands on (0, ground). */
export function paintCrystals({ pen, palette, random }: Scene, ground: number, height: number): void {
  const colour = brighten(crystalColour(palette), -0.08);
  glow(pen, { x: 0, y: ground - height * 0.45 }, height * 1.15, colour, 0.3);
  for (const lean of SHARD_LEANS) {
    isolated(pen, () => {
      pen.translate(lean * height * 0.2, ground);
      pen.rotate(lean * 0.8 + random.between(-0.12, 0.12));
      paintShard(pen, height * (1 - Math.abs(lean) * 0.6) * random.between(0.8, 1), colour, palette.fog(0.6));
    });
  }
}

/** A prism standing on (0, 0), which glows at its tip and takes another colour at its root. */
function paintShard(pen: Pen, length: number, colour: Colour, root: Colour): void {
  const [half, shoulder] = [1.5 + length * 0.1, -length * 0.8];
  const face = (tip: Colour): CanvasGradient =>
    fade(pen, -length, 0, [css(tip), css(mix(tip, root, 0.4)), css(root)]);
  fill(
    pen,
    `M${-half * 0.7} 0 L${-half} ${shoulder} L0 ${-length} L${half} ${shoulder} L${half * 0.7} 0`,
    face(brighten(colour, -0.16)),
  );
  fill(
    pen,
    `M0 0 L${half * 0.1} ${shoulder + half * 0.4} L0 ${-length} L${half} ${shoulder} L${half * 0.7} 0`,
    face(colour),
  );
}

/** A family of giants, lit from their gills. Their caps are domed, so no one tries to land on them. */
export function paintMushrooms({ pen, palette, random }: Scene, ground: number): void {
  const side = random.side();
  for (const member of range(3)) {
    const height = random.between(140, 185) * 0.66 ** member;
    const x = side * member * (member % 2 ? 46 : -22);
    const [y, radius] = [ground - height, height * 0.27];
    glow(pen, { x, y }, radius * 2.3, FUNGUS, 0.3);
    const stalk = fade(pen, y, ground, [
      css(mix(FUNGUS, palette.fog(1), 0.55)),
      css(palette.fog(1)),
      css(palette.scenery(1)),
    ]);
    stroke(
      pen,
      `M${x / 3} ${ground} Q${x - side * height * 0.16} ${ground - height / 2} ${x} ${y}`,
      stalk,
      radius * 0.24,
    );
    isolated(pen, () => {
      pen.translate(x, y);
      pen.rotate(random.between(-0.25, 0.25));
      pen.scale(radius, radius);
      fill(pen, oval(0, 0, 0.96, 0.17), css(FUNGUS));
      const skin = fade(
        pen,
        -0.8,
        0,
        [0.72, 0.42].map((shade) => css(mix(FUNGUS, palette.fog(1), shade))),
      );
      fill(pen, 'M-1 0.02 C-0.95 -1 0.95 -1 1 0.02 Q0 -0.2 -1 0.02', skin);
      for (const spot of range(5)) {
        const size = random.between(0.04, 0.09);
        fill(pen, oval(spot * 0.3 - 0.6, spot % 2 ? -0.5 : -0.28, size * 1.3, size), css(FUNGUS, 0.75));
      }
    });
  }
}
