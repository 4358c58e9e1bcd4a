// Zips the build for itch.io, with index.html at the root.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const ZIP = 'release/randio-itch.zip';

const files = Object.fromEntries(readdirSync('dist').map((name) => [name, readFileSync(`dist/${name}`)]));
files['LICENSE.txt'] = readFileSync('LICENSE');
const zip = zipSync(files, { level: 9 });
mkdirSync('release', { recursive: true });
writeFileSync(ZIP, zip);
console.log(`${ZIP}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB`);
