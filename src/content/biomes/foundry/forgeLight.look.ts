// The foundry is lit from below, by its fires.
import { fade, fill, glow, isolated, moved, stroke, type Paint } from '../../../generation/art/brush';
import { css, mix, oklch } from '../../../generation/art/colour';
import type { Pen } from '../../../generation/art/picture';
import type { Scene } from '../../../generation/art/scenery/scene';

/** Paler than anything that hurts, and than the embers. */
export const MELT = { core: oklch(0.95, 0.07, 92), skin: oklch(0.78, 0.135, 55) };

/** A thing of iron: its solid parts, and its struts, each with its width. */
export interface Casting {
  body?: Path2D | string;
  struts?: readonly (readonly [path: Path2D | string, width: number])[];
}

/** Paints a casting dark against the haze, with firelight along its lower edges. */
export function paintCasting(
  { pen, palette, sun }: Scene,
  { nearness, foot }: { nearness: number; foot: number },
  { body = '', struts = [] }: Casting,
): void {
  const silhouette = (paint: Paint): void => {
    fill(pen, body, paint);
    for (const [path, width] of struts) stroke(pen, path, paint, width);
  };
  const [iron, fire] = [palette.scenery(nearness), palette.sky(1 - nearness * 0.25)];
  const rim = fade(
    pen,
    0,
    foot,
    [0.12, 0.3, 0.75, 0.9].map((alpha) => css(fire, alpha * (1 - nearness * 0.4))),
  );
  moved(pen, -sun.side * 1.3, 1.3, () => silhouette(rim));
  const tones = [0, 0, 0.08, 0.4].map((haze) => css(mix(iron, palette.fog(nearness), haze)));
  silhouette(fade(pen, 0, foot, tones));
}

/** A glow that lies wide and low. */
export function paintPool(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  alpha: number,
  colour = MELT.skin,
): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(1, 0.55);
    glow(pen, { x: 0, y: 0 }, radius, colour, alpha);
  });
}

/** The zigzag of a lattice between two rails, as path data that goes on from the pen's place. */
export function zigzag(bays: number, there: string, back: string): string {
  return `l${there} ${back} `.repeat(Math.ceil(bays));
}
