import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { bar, fade, fill, glow, isolated, oval, stroke, TURN, union, within, withStops } from '../brush';
import { brighten, css } from '../colour';
import type { Palette } from '../palette';
import type { Pen, Strokes } from '../picture';
import { paintOvercast } from './clouds';
import { landmarkPlace } from './landmarks';
import { HORIZON, type Scene } from './scene';

const STARS_AT_NIGHT = 420;
const LOWEST_STAR = 330;
const HALO_RADII = [2.3, 1.7, 1.28];
const PLANET_ODDS = 0.35;
/** A moon's phase goes by its radius, which is the same in every tile. */
const WIDEST_CRESCENT = 48;
const GOLDEN_ANGLE = 2.4;

function paintSkyGradient(pen: Pen, palette: Palette): void {
  // The canvas blends in sRGB, which greys a long step.
  const stops = range(13).map((step) => css(palette.sky(step / 12)));
  bar(pen, 0, 0, VIEW.width, VIEW.height, fade(pen, 0, HORIZON, stops));
}

/** The open sky in the scene's mood. A biome adds its own clouds. */
export function* paintSky(scene: Scene): Strokes {
  const { pen, palette, random } = scene;
  paintSkyGradient(pen, palette);
  yield;
  paintStars(scene);
  yield;
  if (palette.mood.stars > 0 && random.chance(PLANET_ODDS)) isolated(pen, () => paintPlanet(scene));
  yield;
  paintGlare(scene);
  yield;
  if (palette.mood.luminary === 'sun') paintSun(scene);
  else if (palette.mood.luminary === 'moon') paintMoon(scene);
  else yield* paintOvercast(scene);
  yield;
}

function paintStars({ pen, palette, random, sun }: Scene): void {
  isolated(pen, () => {
    pen.fillStyle = css(palette.light);
    for (let count = 0; count < STARS_AT_NIGHT * palette.mood.stars; count++) {
      const [x, y] = [random.int(0, VIEW.width), Math.floor(random.next() ** 1.5 * LOWEST_STAR)];
      if (Math.hypot(x - sun.x, y - sun.y) < sun.radius * 1.3) continue;
      const size = random.chance(0.12) ? 2 : 1;
      pen.globalAlpha = (1 - y / LOWEST_STAR) * random.between(0.3, 1);
      pen.fillRect(x, y, size, size);
      if (size > 1 || !random.chance(0.03)) continue;
      pen.fillRect(x - 3, y, 7, 1);
      pen.fillRect(x, y - 3, 1, 7);
    }
  });
}

function paintGlare({ pen, palette, sun }: Scene): void {
  const horizon = palette.sky(1);
  isolated(pen, () => {
    pen.translate(sun.x, sun.y + 40);
    pen.scale(1, 0.62);
    glow(pen, { x: 0, y: 0 }, 480, horizon, palette.mood.luminary === 'moon' ? 0.32 : 0.52);
  });
  if (palette.mood.luminary === 'hidden') return;
  for (const radii of HALO_RADII) {
    fill(pen, oval(sun.x, sun.y, sun.radius * radii), css(brighten(horizon, 0.12), 0.075));
  }
}

function paintSun({ pen, palette, sun: { x, y, radius } }: Scene): void {
  const face = fade(pen, y - radius, y + radius, [css(palette.light), css(brighten(palette.sky(1), 0.08))]);
  fill(pen, oval(x, y, radius), face);
}

function paintMoon({ pen, palette, random, sun: { x, y, radius, side } }: Scene): void {
  const disc = oval(x, y, radius);
  const face = fade(pen, y - radius, y + radius, [css(palette.light), css(brighten(palette.light, -0.08))]);
  fill(pen, disc, css(palette.light, 0.08));
  within(pen, disc, () => {
    if (radius < WIDEST_CRESCENT) {
      const shadow = oval(x - side * radius * 0.42, y - radius * 0.25, radius * 0.88);
      pen.clip(union([disc, shadow]), 'evenodd');
    }
    fill(pen, disc, face);
    const start = random.between(0, TURN);
    for (const crater of range(7)) {
      const [angle, out] = [start + crater * GOLDEN_ANGLE, radius * (0.25 + crater * 0.1)];
      const size = radius * random.between(0.07, 0.19);
      fill(pen, oval(x + Math.cos(angle) * out, y + Math.sin(angle) * out, size), css(palette.sky(1), 0.2));
    }
  });
}

/** A banded giant with a ring, lit on the side of the sun. */
function paintPlanet(scene: Scene): void {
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
