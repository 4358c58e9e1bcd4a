import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { range } from '../../src/engine/core/lists';
import { seconds, VIEW } from '../../src/engine/core/units';
import { MOODS, paletteOf } from '../../src/generation/art/palette';
import { FULL_DETAIL } from '../../src/objects/frame';
import { WeatherView } from '../../src/objects/land/weatherView';
import { lookIn } from '../support/looks';

/** What is put up in each of so many ticks, from a camera that stands still. */
function film(biome, mood, ticks, flashes = true) {
  const weather = new WeatherView(
    { ...lookIn('any', { index: 0, biome }), palette: paletteOf(mood, 0.5) },
    0,
  );
  return range(ticks).map((time) => {
    const shown = [];
    const sprites = { put: ({ key }, placement) => shown.push({ key, ...placement }) };
    weather.draw(
      { sprites, view: { x: 0, y: 0, ...VIEW }, time, comfort: { flashes }, detail: FULL_DETAIL },
      0,
      1,
    );
    return shown;
  });
}

const lightningIn = (frame) => frame.find(({ key }) => key.startsWith('lightning'));

test.each(LOOKS.biomes.kinds)('something moves in the air of %s in every mood, in few pictures', (biome) => {
  for (const mood of Object.values(MOODS)) {
    const [before, after] = film(biome, mood, 2);
    expect(
      after.filter(({ x, y }, index) => x !== before[index].x || y !== before[index].y).length,
    ).toBeGreaterThan(10);
    expect(after.length).toBeLessThanOrEqual(36);
  }
});

test('lightning brightens once, seconds apart, and somewhere new each time', () => {
  const bolts = film('city', MOODS.storm, seconds(30)).map(lightningIn);
  const strikes = range(bolts.length).filter((tick) => bolts[tick]?.alpha > (bolts[tick - 1]?.alpha ?? 0));
  expect(strikes.length).toBeGreaterThan(3);
  expect(Math.min(...strikes.slice(1).map((tick, index) => tick - strikes[index]))).toBeGreaterThan(
    seconds(1),
  );
  expect(new Set(strikes.map((tick) => bolts[tick].x)).size).toBe(strikes.length);
});

test('with flashes off it rains, and there is no lightning', () => {
  const frames = film('city', MOODS.storm, seconds(30), false);
  expect(frames.every((frame) => frame.length > 0 && !lightningIn(frame))).toBe(true);
});
