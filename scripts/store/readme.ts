// `npm run pictures` takes the README's pictures anew.
import { writeFileSync } from 'node:fs';
import { addressOf, Darkroom } from './darkroom';
import { SCENES } from './scenes';

const PICTURES = {
  'docs/screenshot.jpg': ['city', 'sky', 'foundry', 'serpent'],
  'docs/games.jpg': ['2048', 'arena'],
};

/** px. Scenes stand two to a row. */
const CELL = { width: 720, height: 405, gap: 4 };

/** Bytes. Every version of a picture stays in the repository for good. */
const LARGEST = 200_000;

const JPEG_QUALITIES = [90, 85, 80, 75, 70, 65, 60, 50];

async function montage(darkroom: Darkroom, names: string[]) {
  const { width, height, gap } = CELL;
  const shots = await Promise.all(names.map((name) => darkroom.shoot(SCENES[name])));
  const images = shots.map((shot) => `<img src="${addressOf(shot)}" width="${width}" height="${height}">`);
  const markup = `<div style="display: flex; flex-wrap: wrap; gap: ${gap}px">${images.join('')}</div>`;
  const size = { width: 2 * width + gap, height: (names.length / 2) * (height + gap) - gap };
  for (const quality of JPEG_QUALITIES) {
    const image = await darkroom.compose(markup, size, { type: 'jpeg', quality });
    if (image.length < LARGEST) return image;
  }
  throw new Error(`The picture of ${names.join(', ')} is over ${LARGEST} bytes at any quality`);
}

await Darkroom.use(async (darkroom) => {
  for (const [path, names] of Object.entries(PICTURES)) {
    const image = await montage(darkroom, names);
    writeFileSync(path, image);
    console.log(`${path}: ${Math.round(image.length / 1000)} kB`);
  }
});
