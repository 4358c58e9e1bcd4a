import { VIEW } from '../../../engine/core/units';
import { fade, fill, glow, moved, stroke, type Paint } from '../brush';
import { brighten, css, mix } from '../colour';
import type { Strokes } from '../picture';
import { plant, type Scene } from './scene';

/** Something to know a tile by, as paths that stand on (0, 0). */
export interface Landmark {
  body: string;
  /** Struts and cables. */
  lines?: string;
  /** Windows and lamps. */
  lights?: string;
  /** Falling water. */
  water?: string;
}

/** No landmark is taller, or reaches further to a side. */
const SIZE = 340;

/** Across the screen from the sun, so that the two balance. */
export function landmarkPlace({ sun }: Scene): number {
  return VIEW.width - sun.x - sun.side * 50;
}

/** One of them, dark against a glow, with a rim toward the sun. */
export function* paintLandmark(scene: Scene, choices: readonly Landmark[], foot: number, scale = 1): Strokes {
  const { pen, palette, random, sun } = scene;
  const { body, lines = '', lights = '', water = '' } = random.pick(choices);
  const dark = palette.scenery(0.5);
  const silhouette = (paint: Paint): void => {
    fill(pen, body, paint);
    stroke(pen, lines, paint, 2.2);
  };
  yield;
  plant(scene, landmarkPlace(scene), SIZE, () => {
    pen.translate(0, foot);
    pen.scale(scale, scale);
    glow(pen, { x: 0, y: -SIZE / 2 }, SIZE / 2, palette.sky(1), 0.3);
    const rim = brighten(palette.fog(0), 0.06);
    moved(pen, sun.side * 2, -1, () =>
      silhouette(fade(pen, -SIZE, 0, [css(rim), css(rim, 0.7), css(rim, 0)])),
    );
    silhouette(
      fade(
        pen,
        -SIZE,
        0,
        [dark, dark, mix(dark, palette.fog(0.2), 0.25), palette.fog(0.2)].map((tone) => css(tone)),
      ),
    );
    fill(
      pen,
      water,
      fade(
        pen,
        -SIZE,
        0,
        [0, 0.7, 0.5, 0.4].map((alpha) => css(palette.sky(0.95), alpha)),
      ),
    );
    stroke(pen, lights, css(palette.lamp, 0.16), 9);
    stroke(pen, lights, css(palette.lamp, 0.85), 3);
  });
  yield;
}
