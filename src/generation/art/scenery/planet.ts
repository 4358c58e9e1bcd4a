import { range } from '../../../engine/core/lists';
import { bar, fill, oval, stroke, withStops, within } from '../brush';
import { brighten, css } from '../colour';
import { landmarkPlace } from './landmark';
import { HORIZON, type Scene } from './scene';

/** A banded giant with a ring, lit on the side of the sun. */
export function paintPlanet(scene: Scene): void {
  const { pen, palette, random, sun } = scene;
  const [y, radius] = [random.between(130, 190), random.between(46, 92)];
  const [night, day] = [palette.sky(y / HORIZON), brighten(palette.sky(0.9), 0.02)];
  pen.translate(landmarkPlace(scene) + random.side() * 130, y);
  pen.scale(sun.side, 1);
  pen.rotate(random.between(-0.2, 0.5));
  const [globe, ring] = [oval(0, 0, radius), oval(0, 0, radius * 1.7, radius * 0.36)];
  const paintRing = (): void => stroke(pen, ring, css(day, 0.3), radius * 0.13);
  const half = (side: number): Path2D => new Path2D(`M-200 0 h400 v${side * 200} h-400 z`);
  within(pen, half(-1), paintRing);
  const light = pen.createRadialGradient(-radius * 0.5, 0, radius * 0.6, -radius * 0.3, 0, radius * 1.35);
  fill(pen, globe, withStops(light, [css(night), css(palette.sky(0.55)), css(day)]));
  within(pen, globe, () => {
    for (const band of range(7))
      bar(
        pen,
        -radius,
        (band / 3.5 - 1) * radius,
        radius * 2,
        random.next() * radius * 0.2,
        css(night, 0.22),
      );
  });
  within(pen, half(1), paintRing);
}
