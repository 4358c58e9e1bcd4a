// `npm run gallery -- [prefix] [sheet…]` writes sheets of real screenshots into gallery/.
import { chromium } from '@playwright/test';
import { range } from '../../src/engine/core/lists';
import { launchOptions } from '../chromium';
import { serve } from '../serve';
import { BIOME_STRIPS, biomeMaps, silhouettes } from './biomes';
import { boons } from './boons';
import { camps, heroes, sideRooms, twists } from './camps';
import { creatures, species } from './creatures';
import { unpickedFrames } from './frames';
import { STRIPS } from './motion';
import { music } from './music';
import { phoneScreens, screens } from './screens';
import { mapsOf, scenesOf } from './seeds';
import { Studio } from './studio';

const SEED_COUNT = 24;

const SHEETS = {
  classic: { columns: 4, take: (studio, seeds) => scenesOf(studio, seeds, 'classic') },
  adventure: { columns: 4, take: (studio, seeds) => scenesOf(studio, seeds, 'adventure') },
  frames: { columns: '2fr 1fr 2fr 1fr', take: unpickedFrames },
  screens: { columns: 3, take: screens },
  phone: { columns: 3, take: phoneScreens },
  creatures: { columns: 3, take: creatures },
  boons: { columns: 8, take: boons },
  camps: { columns: 2, take: camps },
  rooms: { columns: 3, take: sideRooms },
  twists: { columns: 3, take: twists },
  heroes: { columns: 3, take: heroes },
  species: { columns: 8, take: (studio, seeds) => species(studio, seeds, false) },
  'species-black': { columns: 8, take: (studio, seeds) => species(studio, seeds, true) },
  ...STRIPS,
  'classic-maps': { columns: 1, take: (_, seeds) => mapsOf(seeds, 'classic') },
  'adventure-maps': { columns: 1, take: (_, seeds) => mapsOf(seeds, 'adventure') },
  'biome-maps': { columns: 1, take: (_, seeds) => biomeMaps(seeds) },
  'biomes-black': { columns: 3, take: (_, seeds) => silhouettes(seeds) },
  ...BIOME_STRIPS,
  music: { columns: 1, take: music },
};

const known = Object.keys(SHEETS);
const [prefix = 'gallery', ...named] = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no sheet "${unknown}". The sheets are ${known.join(', ')}.`);
  process.exit(2);
}

const seeds = range(SEED_COUNT).map((index) => `${prefix}${index + 1}`);
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
try {
  const studio = new Studio(browser, site.url);
  for (const name of named.length > 0 ? named : known) {
    const { columns, take } = SHEETS[name];
    console.log(await studio.print(name, await take(studio, seeds), columns));
  }
} finally {
  await browser.close();
  site.close();
}
