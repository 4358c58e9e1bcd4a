import { clamp } from '../../../../engine/core/geometry';
import { VIEW } from '../../../../engine/core/units';
import { bar, fade, isolated } from '../../brush';
import { css, oklch } from '../../colour';
import type { Strokes } from '../../picture';
import { waveProfile } from '../../scenery/ridge';
import { awayFromSun, type Scene } from '../../scenery/scene';
import { blankLike } from '../../scratch';

const CURTAINS = [
  { hem: 150, colour: oklch(0.8, 0.14, 200) },
  { hem: 215, colour: oklch(0.84, 0.15, 162) },
];

const FRINGE = oklch(0.58, 0.15, 295);
const RAY = { width: 3, length: 64 };

/** Curtains of upright rays, each the same strip of colour stretched. They thin out near the moon. */
export function* paintAurora(scene: Scene): Strokes {
  const { pen, random } = scene;
  for (const { hem, colour } of CURTAINS) {
    const ray = blankLike(pen, 1, RAY.length);
    const stops = [
      css(FRINGE, 0),
      css(FRINGE, 0.16),
      ...[0.2, 0.42, 0.9, 0].map((alpha) => css(colour, alpha)),
    ];
    bar(ray, 0, 0, 1, RAY.length, fade(ray, 0, RAY.length, stops));
    const [bottom, length] = [waveProfile(random, hem, 80, 2), waveProfile(random, 140, 45, 9)];
    const [strength, shimmer] = [waveProfile(random, 0.42, 0.5, 2), waveProfile(random, 1, 0.22, 31)];
    isolated(pen, () => {
      // Rays sit on whole screen pixels, or the joins between them would show as stripes.
      const scale = pen.getTransform().a;
      const step = Math.ceil(RAY.width * scale) / scale;
      for (let x = 0; x < VIEW.width; x += step) {
        pen.globalAlpha = clamp(strength(x) * shimmer(x) * awayFromSun(scene, x), 0, 1);
        pen.drawImage(ray.canvas, x, bottom(x) - length(x), step, length(x));
      }
    });
    yield;
  }
}
