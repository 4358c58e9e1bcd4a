// `npm run pictures` takes the README's pictures anew.
import { writeFileSync } from 'node:fs';
import { seconds } from '../../src/engine/core/units';
import { dataUrlOf, Darkroom } from './darkroom';
import { firstUnder, webpOf } from './encoding';
import { film, type Take } from './film';
import { SCENES } from './shots';

/** As wide as a README is shown. */
const CHAIN: Take = {
  seed: 'view1',
  stage: 1,
  length: seconds(4),
  frames: 80,
  window: { width: 832, height: 468 },
  crop: { x: 0, y: 0, width: 832, height: 416 },
  style: '.cues { display: none }',
};

const MONTAGE = ['city', 'serpent', '2048', 'arena'];

/** px. Scenes stand two to a row. */
const CELL = { width: 720, height: 405, gap: 4 };

/** Bytes. Every version of a picture stays in the repository for good. */
const LARGEST = { clip: 2_000_000, montage: 200_000 };

const JPEG_QUALITIES = [90, 85, 80, 75, 70, 65, 60, 50];

/** A WebP has all the sky's colours, in half the bytes of a GIF. */
async function clip(darkroom: Darkroom) {
  return webpOf(await darkroom.visit((player) => film(player, CHAIN)), CHAIN.length, LARGEST.clip);
}

async function montage(darkroom: Darkroom) {
  const { width, height, gap } = CELL;
  const shots = await Promise.all(MONTAGE.map((name) => darkroom.shoot(SCENES[name])));
  const images = shots.map((shot) => `<img src="${dataUrlOf(shot)}" width="${width}" height="${height}">`);
  const markup = `<div style="display: flex; flex-wrap: wrap; gap: ${gap}px">${images.join('')}</div>`;
  const size = { width: 2 * width + gap, height: (MONTAGE.length / 2) * (height + gap) - gap };
  return firstUnder(LARGEST.montage, JPEG_QUALITIES, (quality) =>
    darkroom.compose(markup, size, { type: 'jpeg', quality }),
  );
}

await Darkroom.use(async (darkroom) => {
  for (const [path, take] of Object.entries({ 'docs/chain.webp': clip, 'docs/games.jpg': montage })) {
    const image = await take(darkroom);
    writeFileSync(path, image);
    console.log(`${path}: ${Math.round(image.length / 1000)} kB`);
  }
});
