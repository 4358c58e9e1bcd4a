import { build } from 'vite';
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

/** Every kind of creature on each seed, and then in other poses and health. */
export async function creatures(studio: Studio, seeds: string[]) {
  const lib = { entry: 'scripts/gallery/creaturesPage.ts', name: 'creatures', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  const sittings = [
    ...seeds.map((seed) => [seed, WHOLE]),
    ...STATES.map((state, index) => [seeds[index], state]),
  ];
  return studio.visit(async ({ page }) => {
    await page.addScriptTag({ content: output[0].code });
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
