import { build } from 'vite';
import { CONTENT } from '../../src/content/content';
import { stream } from '../../src/engine/core/random';
import type { Shot, Studio } from './studio';

const WHOLE = { health: 1, elite: false, pose: 'idle' };
const STATES = [
  { ...WHOLE, pose: 'run' },
  { ...WHOLE, pose: 'jump', elite: true },
  { ...WHOLE, pose: 'windUp', health: 0.75 },
  { ...WHOLE, pose: 'strike', health: 0.5 },
  { ...WHOLE, pose: 'hurt', health: 0.3 },
  { ...WHOLE, pose: 'tired', health: 0.1 },
];

/** Every hero and kind of creature on each seed, and then in other poses and health. */
export async function creatures(studio: Studio, seeds: string[]) {
  const sittings = [
    ...seeds.map((seed) => [seed, WHOLE]),
    ...STATES.map((state, index) => [seeds[index], state]),
  ];
  return studio.visit(async ({ page }) => {
    await addPainters(page);
    const images = await page.evaluate(
      (all) => all.map(([seed, state]) => window.lineUp(seed, state)),
      sittings,
    );
    return sittings.map(([seed, { pose }], index): Shot => ({
      caption: `${seed}: ${pose}`,
      type: 'png',
      image: Buffer.from(images[index], 'base64'),
    }));
  });
}

const SPECIES_SHOWN = 40;

/** Some species that the first seed draws. The black ones have only their numbers, so that a reader can be asked to name them. */
export function species(studio: Studio, [seed]: string[], isBlack: boolean) {
  const kinds = stream(seed, 'gallery').shuffled(CONTENT.species.kinds).slice(0, SPECIES_SHOWN);
  return studio.visit(async ({ page }) => {
    await addPainters(page);
    const images = await page.evaluate(
      (all) => all.map((sitting) => window.portray(...sitting)),
      kinds.map((kind) => [seed, kind, isBlack]),
    );
    return kinds.map((kind, index): Shot => ({
      caption: `${index + 1} ${isBlack ? '' : kind.replaceAll('+', ' ')}`,
      type: 'png',
      image: Buffer.from(images[index], 'base64'),
    }));
  });
}

export async function addPainters(page) {
  const lib = { entry: 'scripts/gallery/creaturesPage.ts', name: 'creatures', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  await page.addScriptTag({ content: output[0].code });
}
