import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import LicensePlugin from 'webpack-license-plugin';

const FILE = 'THIRD-PARTY-LICENSES.txt';
const INVENTORY = 'licences.json';
const RULE = '='.repeat(80);

const sourceOf = (module) => readFileSync(fileURLToPath(import.meta.resolve(module)), 'utf8');

/** Licences that stand only in a comment. */
const IN_SOURCE = {
  // It has no licence file. The one generator that the game takes from it opens with its licence.
  seedrandom: () =>
    sourceOf('seedrandom/lib/alea.js')
      .split('(function')[0]
      .replace(/^\/\/ ?/gm, ''),
};

function entryOf({ name, version, license, licenseText }) {
  const text = [licenseText, IN_SOURCE[name]?.()].filter(Boolean).join('\n');
  if (!text) throw new Error(`The package ${name} is in the game, but has no licence text to go with it`);
  return `${RULE}\n${name} ${version} (${license})\n${RULE}\n\n${text.trim()}\n`;
}

/** The plugin always writes its own list as well, which players have no use for. */
function dropInventory({ hooks, webpack }) {
  const last = { name: 'dropInventory', stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT };
  hooks.thisCompilation.tap(last.name, (compilation) =>
    compilation.hooks.processAssets.tap(last, () => compilation.deleteAsset(INVENTORY)),
  );
}

/** Gives plugins for bundles that ship together. The one built last writes the licences of them all. */
export function licenceGatherer() {
  const entries = new Map();
  const write = (packages) => {
    for (const it of packages) entries.set(it.name, entryOf(it));
    return [...entries.values()].sort().join('\n');
  };
  return () => [
    new LicensePlugin({ outputFilename: INVENTORY, additionalFiles: { [FILE]: write } }),
    dropInventory,
  ];
}
