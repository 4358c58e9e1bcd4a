// Every cloud here is huge, takes the sky's colour and is rooted in the sea below, so none is taken for a platform.
import { lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { fade, fill, oval, placed, union } from '../../../generation/art/brush';
import { brighten, css, hueTurn, oklch, tint, type Colour } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { STRIP_WIDTH, type Strokes } from '../../../generation/art/picture';
import { landOf, waveProfile } from '../../../generation/art/scenery/ridge';
import { awayFromSun, plant, spread, type Scene } from '../../../generation/art/scenery/scene';

/** One rounded mass of cloud, with its middle at x = 0. */
interface Billow {
  y: number;
  across: number;
  down: number;
  lit: Colour;
  body: Colour;
}

/** One row of the sea of clouds. */
interface Swell {
  level: number;
  /** px from the middle of a billow to its crest. */
  size: number;
  nearness: number;
}

/** How many times wider than high the sea's billows are. */
const FLATNESS = 2.1;
const BILLOWS_PER_YIELD = 8;
const TOWERS = 4;
/** px between the storeys of a tower. */
const STOREY = 58;
/** px under a swell's level at which the next has long since covered it. */
const DRAUGHT = 170;
const SHADE = oklch(0.5, 0.11, 278);
const GREEN = 150;

/** Shade is bluish under any sky, and most under a green one, where cloud would be taken for a forest. */
export function shaded(colour: Colour): Colour {
  const greenness = 1 - Math.abs(hueTurn(colour.hue, GREEN)) / 180;
  const cooled = tint(colour, SHADE, lerp(0.36, 0.7, greenness));
  return { ...cooled, chroma: Math.max(cooled.chroma, colour.chroma * 0.8) };
}

function sunlit(palette: Palette, nearness: number): Colour {
  const warm = tint(palette.sky(1 - nearness * 0.25), palette.light, 0.08);
  return brighten(tint(warm, SHADE, 0.04 + nearness * 0.35), 0.07 - nearness * 0.13);
}

/** Straight across the wheel, since the way round it from blue to gold is green. */
function blend(from: Colour, to: Colour, share: number): Colour {
  return { ...tint(from, to, share), lightness: lerp(from.lightness, to.lightness, share) };
}

/** An oval with smaller puffs all along its upper side. */
function cauliflower(random: Random, across: number, down: number): Path2D {
  const puffs = [oval(0, 0, across * 0.92, down * 0.86)];
  for (let angle = -0.3; angle < Math.PI + 0.3;) {
    const radius = down * (0.13 + random.next() ** 2 * 0.36);
    puffs.push(
      oval(
        Math.cos(angle) * (across - radius * 0.9),
        -Math.sin(angle) * (down - radius * 0.6),
        radius * 1.2,
        radius,
      ),
    );
    angle += (radius * 1.35) / Math.hypot(Math.sin(angle) * across, Math.cos(angle) * down);
  }
  return union(puffs);
}

/** A bright edge toward the sun, then two steps into shade. Its underside melts away. */
function paintBillow({ pen, random, sun }: Scene, { y, across, down, lit, body }: Billow): void {
  const tone = (light: number): CanvasGradient =>
    fade(pen, y - down * 1.1, y + down, [
      css(blend(body, lit, light)),
      css(blend(body, lit, light * 0.55)),
      css(blend(body, lit, light * 0.15)),
      css(body, 0.75),
      css(body, 0),
    ]);
  const outline = cauliflower(random, across, down);
  const rim = 1 + down * 0.02;
  fill(pen, placed(outline, 0, y), tone(1));
  fill(pen, placed(outline, -sun.side * rim, y + rim), tone(0.7));
  const shade = cauliflower(random, across * 0.9, down * 0.9);
  fill(pen, placed(shade, -sun.side * across * 0.13, y + down * 0.24), tone(0.36));
}

/** A row of billows from end to end of the strip, brightest under the sun. */
export function* paintSwell(scene: Scene, { level, size, nearness }: Swell): Strokes {
  const { pen, palette, random } = scene;
  const crest = waveProfile(random, level, size * 1.1, 2);
  const body = shaded(brighten(palette.fog(nearness), -0.055));
  const count = Math.round(STRIP_WIDTH / (size * FLATNESS * 1.1));
  fill(
    pen,
    landOf((x) => crest(x) + size * 0.55, level + DRAUGHT),
    css(body),
  );
  for (const [index, x] of random.shuffled(spread(random, count)).entries()) {
    const down = size * random.between(0.65, 1.35);
    const glare = lerp(1, 0.66, awayFromSun(scene, x));
    const lit = blend(body, sunlit(palette, nearness), glare);
    const billow = { y: crest(x) + down * 0.4, across: down * FLATNESS, down, lit, body };
    plant(scene, x, billow.across * 1.3, (here) => paintBillow(here, billow));
    if (index % BILLOWS_PER_YIELD === 0) yield;
  }
  yield;
}

/** Heaps of cumulus that rise out of the sea, and stay low under the sun. */
export function* paintTowers(scene: Scene, top: number, base: number): Strokes {
  const { palette, random } = scene;
  for (const x of spread(random, TOWERS)) {
    const height = (base - top - 112) * random.between(0.7, 1) * lerp(0.1, 1, awayFromSun(scene, x) ** 1.5);
    const lean = random.between(-70, 70);
    const storeys = Math.ceil(height / STOREY);
    for (const storey of range(storeys + 1)) {
      const descent = storey / storeys;
      const y = base - height * (1 - descent);
      const half = 20 + height * (0.2 * descent + 0.4 * descent ** 2);
      const body = shaded(palette.sky(lerp(0.4, 0.68, (y / base) ** 2)));
      const abreast = Math.ceil(half / 70) + 1;
      for (const place of random.shuffled(range(abreast))) {
        const across = (place / (abreast - 1)) * 2 - 1;
        const down = random.between(38, 78) * lerp(1, 0.75, descent);
        const lit = blend(body, sunlit(palette, 0), 0.72 + across * scene.sun.side * 0.28);
        const billow = { y: y + random.between(-16, 16), across: down * 1.25, down, lit, body };
        const middle = x + lean * (1 - descent) + across * half + random.between(-22, 22);
        plant(scene, middle, billow.across * 1.4, (here) => paintBillow(here, billow));
      }
      yield;
    }
  }
}
