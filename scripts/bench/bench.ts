// `npm run bench` runs every section, and `npm run bench -- generation frames` only those named.
// `table` names all the sections of the speed table.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { launchOptions } from '../chromium';
import { withSites } from './table/pages';

const TABLE = {
  size: async () => (await import('./table/size')).benchSize(),
  opening: async () => withBrowser((await import('./table/opening')).benchOpening),
  fight: async () => withBrowser((await import('./table/fight')).benchFight),
  adventure: async () => withBrowser((await import('./table/adventure')).benchAdventure),
  deaths: async () => withBrowser((await import('./table/deaths')).benchDeaths),
  gpu: async () => withBrowser((await import('./table/gpu')).benchGpu),
  keys: async () => withBrowser((await import('./table/keys')).benchKeys),
  heap: async () => withBrowser((await import('./table/heap')).benchHeap),
};

const SECTIONS = {
  ...TABLE,
  generation: async () => (await bundled('generation')).benchGeneration(),
  growth: async () => (await bundled('growth')).benchGrowth(),
  difficulty: async () => (await bundled('difficulty')).benchDifficulty(),
  chain: async () => (await bundled('chain')).benchChain(),
  runs: async () => (await bundled('runs')).benchRuns(),
  boons: async () => (await bundled('boons')).benchBoons(),
  endless: async () => (await bundled('endless')).benchEndless(),
  biomes: async () => (await bundled('biomes')).benchBiomes(),
  turmoil: async () => (await bundled('devices')).benchTurmoil(),
  tells: async () => (await bundled('devices')).benchTells(),
  duels: async () => (await bundled('duels')).benchDuels(),
  serpent: async () => (await bundled('serpent')).benchSerpent(),
  puzzle: async () => (await bundled('puzzle')).benchPuzzle(),
  // What these measure runs in the browser.
  frames: async () => withBrowser((await import('./frames')).benchFrames),
  arena: async () => withBrowser((await import('./arena')).benchArena),
};

/** The game runs bundled, and module by module it is several times slower. */
async function bundled(name: string) {
  const outDir = resolve('build/bench', name);
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: `scripts/bench/${name}.ts`,
      outDir,
      rollupOptions: { output: { entryFileNames: 'section.mjs' } },
    },
  });
  return import(pathToFileURL(resolve(outDir, 'section.mjs')).href);
}

async function withBrowser(section) {
  const browser = await chromium.launch(launchOptions());
  try {
    await withSites((sites) => section({ browser, sites }));
  } finally {
    await browser.close();
  }
}

const known = Object.keys(SECTIONS);
const named = process.argv.slice(2).flatMap((name) => (name === 'table' ? Object.keys(TABLE) : name));
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". The sections are table, ${known.join(', ')}.`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
console.log(`Node ${process.version} on ${machine}`);
for (const name of named.length > 0 ? named : known) {
  console.log(`\n${name}`);
  await SECTIONS[name]();
}
