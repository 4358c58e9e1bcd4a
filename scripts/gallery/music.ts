// Renders each theme, and every effect in turn, to a WAV file and a picture.
import { mkdirSync, writeFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { fitBooth } from '../../e2e/support/sound/booth';
import { keysOf } from '../../src/engine/core/lists';
import { Piece } from '../../src/generation/music/piece';
import { THEMES } from '../../tests/support/looks';
import type { Shot, Studio } from './studio';

const FOLDER = 'gallery/music';
const RATE = 44_100;
/** Seconds. */
const TAKE = { seconds: 60, fightFrom: 48 };
const EFFECT_GAP = 1;

export function music(studio: Studio, seeds: string[]): Promise<Shot[]> {
  return studio.visit(async ({ page }) => {
    await fitBooth(page, new URL('musicPictures.ts', import.meta.url));
    const shots = [];
    for (const [index, theme] of keysOf(THEMES).entries())
      shots.push(await themeShot(page, seeds[index], theme));
    return [...shots, await effectsShot(page)];
  });
}

async function themeShot(page, seed, theme) {
  const isPeaceful = ['menu', 'puzzle', 'arena'].includes(theme);
  const fightFrom = isPeaceful ? TAKE.seconds : theme === 'serpent' ? 0 : TAKE.fightFrom;
  const { report, ...take } = await page.evaluate(
    async (take) => {
      const recording = await kit.recordMusic(take);
      const report = kit.reportOn(recording, take);
      return { report, picture: kit.pictureOf(recording, take), samples: await kit.samplesOf(recording) };
    },
    { seed, theme, rate: RATE, seconds: TAKE.seconds, fightFrom },
  );
  const fight = isPeaceful ? '' : `, a fight from ${fightFrom} s`;
  return keep(
    theme,
    take,
    `"${seed}", ${new Piece(seed, THEMES[theme]).tempo} beats a minute${fight}: ${figuresOf(report)}`,
  );
}

function figuresOf({ loudness, peak, clicks, inKey, silence, motifReturn, longReturn }) {
  return [
    `${loudness.toFixed(1)} dB`,
    `peak ${peak.toFixed(2)}`,
    `${clicks.length} clicks`,
    `${(100 * inKey).toFixed(0)}% in key`,
    `${silence} s of silence`,
    `likeness ${motifReturn.toFixed(2)} over 2 bars and ${longReturn.toFixed(2)} over 16`,
  ].join(', ');
}

async function effectsShot(page) {
  const { sounds, ...take } = await page.evaluate(
    async ({ rate, gap }) => {
      const sounds = Object.keys(kit.SOUNDS);
      const recording = await kit.record({ rate, seconds: (sounds.length + 2) * gap }, (system, time) => {
        if (sounds[time / gap]) system.play(kit.SOUNDS[sounds[time / gap]]);
      });
      return { sounds, picture: kit.pictureOf(recording), samples: await kit.samplesOf(recording) };
    },
    { rate: RATE, gap: EFFECT_GAP },
  );
  return keep('effects', take, sounds.join(', '));
}

function keep(name, { picture, samples }, caption): Shot {
  const wav = new wavefile.WaveFile();
  const channels = samples.map((text) => new Int16Array(new Uint8Array(Buffer.from(text, 'base64')).buffer));
  wav.fromScratch(channels.length, RATE, '16', channels);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}.wav`, wav.toBuffer());
  return { caption: `${name}.wav: ${caption}`, type: 'png', image: Buffer.from(picture, 'base64') };
}
