import { sideOf } from '../../../core/geometry';
import { range } from '../../../core/lists';
import { VIEW } from '../../../core/units';
import { fade, fill, moved, oval, rounded, union, within } from '../brush';
import { brighten, css, mix } from '../colour';
import type { Strokes } from '../picture';
import { waveProfile } from './ridge';
import { HORIZON, type Scene } from './scene';

/** The lower edges of a storm's banks, from the farthest to the one overhead. */
const BANK_LEVELS = [235, 175, 110, 45];

/** Thin high cloud, lit from beneath. The first lies across the sun. */
export function paintStreaks({ pen, palette, random, sun }: Scene, count: number): void {
  if (palette.mood.luminary === 'hidden') return;
  for (const index of range(count)) {
    const overSun = index === 0 && palette.mood.luminary === 'sun';
    const x = overSun ? sun.x : (VIEW.width * (index + random.next())) / count;
    const y = overSun ? sun.y + sun.radius * 0.45 : random.between(110, 300);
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

/** Banks of storm cloud, with the last of the light along their undersides. */
export function* paintOvercast({ pen, palette, random, sun }: Scene): Strokes {
  fill(pen, oval(sun.x, sun.y + 30, sun.radius), css(palette.light, 0.85));
  for (const [index, level] of BANK_LEVELS.entries()) {
    const nearness = index / (BANK_LEVELS.length - 1);
    const edge = waveProfile(random, level, 34, 2);
    const billows = [rounded(0, 0, VIEW.width, level - 60, 0)];
    for (let x = -20; x < VIEW.width + 60; x += random.between(34, 70)) {
      const radius = random.between(36, 58) + nearness * 14;
      billows.push(oval(x, edge(x) - radius * 0.7, radius * 1.4, radius));
    }
    const bank = union(billows);
    const body = mix(palette.sky(0.56), palette.sky(0.08), nearness);
    moved(pen, 0, 4, () => fill(pen, bank, css(mix(body, palette.sky(1), 0.55 - nearness * 0.35))));
    fill(pen, bank, fade(pen, level - 90, level + 30, [css(brighten(body, -0.06)), css(body)]));
    yield;
  }
}
