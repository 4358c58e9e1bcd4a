import { sideOf } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { bar, fade, fill, oval, rounded, union, within } from '../brush';
import { brighten, css, mix } from '../colour';
import type { Strokes } from '../picture';
import { paintRays } from './lights';
import { waveProfile } from './ridge';
import { awayFromSun, HORIZON, type Scene } from './scene';

/** The lower edges of a storm's banks, from the farthest to the one overhead. */
const BANK_LEVELS = [215, 160, 100, 35];

/** Thin high cloud, lit from beneath. The first lies across the sun; none crosses the moon. */
export function paintStreaks({ pen, palette, random, sun }: Scene, count: number): void {
  if (palette.mood.luminary === 'hidden') return;
  for (const index of range(count)) {
    const overSun = index === 0 && palette.mood.luminary === 'sun';
    const x = overSun ? sun.x : (VIEW.width * (index + random.next())) / count;
    const y = overSun ? sun.y + sun.radius * 0.45 : random.between(110, 300);
    if (palette.mood.luminary === 'moon' && Math.abs(y - sun.y) < sun.radius + 16) continue;
    const wisps = range(3).map((wisp) => {
      const [half, rise] = [random.between(70, 220), random.between(8, 18)];
      const start = `M${x + random.between(-90, 90) - half} ${y + wisp * 7}`;
      return `${start} q${half} ${-rise} ${half * 2} 0 q${-half} 4 ${-half * 2} 0`;
    });
    fill(pen, wisps.join(''), css(brighten(palette.sky(y / HORIZON + 0.24), 0.03), overSun ? 0.7 : 0.36));
  }
}

/** Heaped clouds with a bright rim, which melt into the sky at their base and keep below the sun. */
export function* paintCumulus({ pen, palette, random, sun }: Scene, count: number): Strokes {
  for (const index of range(count)) {
    const x = (VIEW.width * (index + random.next())) / count;
    const base = Math.abs(x - sun.x) < 320 ? random.between(365, 400) : random.between(220, 340);
    const width = random.between(300, 500);
    const billows: Path2D[] = [];
    for (let along = -1; along <= 1; along += random.between(0.08, 0.13) + 0.12 * (1 - Math.abs(along))) {
      const radius = width * (0.03 + 0.11 * (1 - Math.abs(along)) ** 1.2 * random.between(0.65, 1.2));
      billows.push(oval(x + (along * width) / 2, base - radius * 0.4, radius));
    }
    const cloud = union(billows);
    const [top, descent] = [base - width * 0.2, base / HORIZON];
    const rim = brighten(palette.sky(descent + 0.14), 0.04);
    const body = brighten(palette.sky(descent + 0.02), 0.02);
    within(pen, rounded(x - width, 0, width * 2, base, 0), () => {
      fill(pen, cloud, fade(pen, top, base, [css(rim), css(rim, 0.8), css(rim, 0)]));
      pen.translate(sideOf(x - sun.x) * 4, 5);
      fill(pen, cloud, fade(pen, top, base - 5, [css(body), css(body), css(body, 0)]));
    });
    yield;
  }
}

/** Banks of storm cloud, lit from beneath, which lift to let shafts of the hidden sun through. */
export function* paintOvercast(scene: Scene): Strokes {
  const { pen, palette, random, sun } = scene;
  const source = { x: sun.x, y: 20 };
  const heading = Math.PI / 2 + sun.side * 0.2;
  yield* paintRays(scene, { source, heading, length: 560, rays: 6, colour: palette.light, alpha: 0.26 });
  for (const [index, level] of BANK_LEVELS.entries()) {
    const nearness = index / (BANK_LEVELS.length - 1);
    const edge = waveProfile(random, level, 36, 2);
    const body = mix(palette.sky(0.5), palette.sky(0.06), nearness);
    const billows = range(26).map((billow) => ({
      x: (billow + random.next() - 1) * (VIEW.width / 24),
      radius: random.between(26, 58) + nearness * 16,
    }));
    bar(pen, 0, 0, VIEW.width, level - 95, css(body));
    for (const { x, radius } of random.shuffled(billows)) {
      const glare = 1 - awayFromSun(scene, x);
      const bottom = edge(x) + radius * 0.4 - glare * 50 * (1 - nearness);
      const lit = brighten(body, 0.05 + glare * (0.24 - nearness * 0.16));
      const belly = fade(pen, bottom - radius * 0.9, bottom, [css(body), css(mix(body, lit, 0.3)), css(lit)]);
      fill(pen, rounded(x - radius * 1.2, bottom - 190, radius * 2.4, 190, radius * 1.2), belly);
    }
    yield;
  }
}
