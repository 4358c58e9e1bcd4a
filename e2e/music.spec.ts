// The game's own synth, rendered faster than it plays, and measured.
import { keysOf } from '../src/engine/core/lists';
import { THEMES } from '../tests/support/looks';
import { fitBooth } from './support/sound/booth';
import { expect, test } from './support/test';

/** Half the usual rate takes half the time, and holds all but the top of the cymbals. */
const RATE = 24_000;
const MINUTE = { seconds: 60, fightFrom: 48, rate: RATE };
const LOUDNESS_SPREAD = 3;

const spreadOf = (levels) => Math.max(...levels) - Math.min(...levels);

/** The names of what is wrong with a minute of music. */
function faultsIn({ peak, clicks, silence, loudness, inKey, motifReturn, longReturn }) {
  const checks = {
    clipping: peak > 0.9,
    clicks: clicks.length > 0,
    silence: silence > 2,
    loudness: loudness < -25 || loudness > -19,
    'out of key': inKey < 0.9,
    'no phrase returns': motifReturn < 0.95,
    '16 bars repeat': longReturn > 0.95,
  };
  return keysOf(checks).filter((name) => checks[name]);
}

test.beforeEach(({ page }) => fitBooth(page));

for (const theme of keysOf(THEMES)) {
  test(`a minute of the ${theme} theme is clean and in key, with phrases that return, and other seeds are as loud`, async ({
    page,
  }) => {
    const take = { ...MINUTE, theme, seed: `${theme}1` };
    const { report, levels } = await page.evaluate(async (take) => {
      const seconds = 12;
      const minute = await kit.recordMusic(take);
      const channels = minute.channels.map((samples) => samples.subarray(0, seconds * take.rate));
      const others = await Promise.all(
        [2, 3].map((index) => kit.recordMusic({ ...take, seconds, seed: take.theme + index })),
      );
      const openings = [{ ...minute, channels }, ...others];
      return { report: kit.reportOn(minute, take), levels: openings.map((it) => kit.loudnessOf(it)) };
    }, take);
    expect(faultsIn(report), JSON.stringify(report)).toEqual([]);
    expect(spreadOf(levels)).toBeLessThan(LOUDNESS_SPREAD);
  });
}

test('each measure finds its fault in a recording that was spoilt on purpose', async ({ page }) => {
  const { clean, ...spoilt } = await page.evaluate(
    async (take) => {
      const recording = await kit.recordMusic(take);
      const bar = new kit.Piece(take.seed, kit.THEMES[take.theme]).barLength * take.rate;
      const faults = Object.entries({ ...kit.FAULTS, clean: (it) => it });
      return Object.fromEntries(
        faults.map(([name, spoil]) => [name, kit.reportOn(spoil(recording, bar), take)]),
      );
    },
    { ...MINUTE, theme: 'nature', seed: 'spoilt' },
  );
  expect(faultsIn(clean)).toEqual([]);
  expect(faultsIn(spoilt.overdriven)).toContain('clipping');
  expect(faultsIn(spoilt.broken)).toEqual(['clicks']);
  expect(faultsIn(spoilt.gapped)).toContain('silence');
  expect(faultsIn(spoilt.faint)).toEqual(['loudness']);
  expect(clean.loudness - spoilt.faint.loudness).toBeGreaterThan(LOUDNESS_SPREAD);
  expect(faultsIn(spoilt.sharp)).toContain('out of key');
  expect(faultsIn(spoilt.looped)).toContain('16 bars repeat');
  expect(faultsIn(spoilt.rambling)).toContain('no phrase returns');
});

test('changes of biome, intensity and volume make no click', async ({ page }) => {
  const clicks = await page.evaluate(async (rate) => {
    const themes = ['mountains', 'caverns', 'menu', 'city'];
    const recording = await kit.record({ seconds: 20, rate }, ({ conductor, mixer }, time) => {
      if (time % 3 === 1) mixer.turnTo({ music: time % 2 === 0 ? 0 : 100, effects: 80 });
      const cue = {
        seed: 'changes',
        theme: kit.THEMES[themes[Math.floor(time / 4)]],
        intensity: Math.floor(time / 2.5) % 2,
      };
      if (cue.theme) conductor.keepTime(time, cue);
    });
    return kit.clicksOf(recording);
  }, RATE);
  expect(clicks).toEqual([]);
});

test('no effect is startling, and only the background noises are far softer than the music', async ({
  page,
}) => {
  const effects = await page.evaluate((rate) => {
    const measure = async (sound) => {
      const recording = await kit.record(
        { seconds: 1.3, rate },
        (system, time) => time === 0.25 && system.play(kit.SOUNDS[sound]),
      );
      return { sound, loudness: kit.loudnessOf(recording, 0.15) };
    };
    return Promise.all(Object.keys(kit.SOUNDS).map(measure));
  }, RATE);
  // A machine's cues come again and again, so they are background noises too.
  const isCue = (sound) => / (warn|act|hum)$/.test(sound);
  expect(effects.filter(({ sound, loudness }) => isCue(sound) && loudness > -22)).toEqual([]);
  const quiet = effects
    .filter(({ sound, loudness }) => !isCue(sound) && loudness < -31)
    .map(({ sound }) => sound);
  expect(quiet).toEqual(['step', 'scrape', 'glide', 'fuse']);
  expect(effects.filter(({ loudness }) => loudness < -40 || loudness > -9)).toEqual([]);
});

test('a sweep and a chime each come out a little different every time', async ({ page }) => {
  for (const sound of ['shielded', 'menuMove']) {
    const levels = await page.evaluate(
      async ({ sound, rate }) => {
        const { channels } = await kit.record(
          { seconds: 8, rate },
          (system, time) => time % 1 === 0.25 && system.play(kit.SOUNDS[sound]),
        );
        const second = (index) =>
          channels.map((samples) => samples.subarray(index * rate, (index + 1) * rate));
        return Array.from({ length: 8 }, (_, index) => kit.loudnessOf({ rate, channels: second(index) }));
      },
      { sound, rate: RATE },
    );
    expect(spreadOf(levels)).toBeGreaterThan(0.5);
    expect(spreadOf(levels)).toBeLessThan(LOUDNESS_SPREAD);
  }
});

test('every effect at once, again and again over a fight at full volume, does not clip', async ({ page }) => {
  const peak = await page.evaluate(async () => {
    const recording = await kit.record({ seconds: 4, rate: 48_000, volume: 100 }, (system, time) => {
      system.conductor.keepTime(time, {
        seed: 'pile',
        theme: kit.THEMES.serpent,
        intensity: kit.Intensity.Fight,
      });
      if (time % 1.5 === 0.5) for (const sound of Object.values(kit.SOUNDS)) system.play(sound);
    });
    return kit.peakOf(recording);
  });
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});
