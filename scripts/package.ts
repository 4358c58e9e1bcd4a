// Zips the build for itch.io, with index.html at the root.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { zipSync } from 'fflate';
import { DIST, ZIP } from './serve';

const files = Object.fromEntries(readdirSync(DIST).map((name) => [name, readFileSync(`${DIST}/${name}`)]));
files['LICENSE.txt'] = readFileSync('LICENSE');
// The font is inside the script, and its licence has to travel with it.
files['FONT-LICENSE.txt'] = readFileSync('assets/fonts/LICENSE');
const zip = zipSync(files, { level: 9 });
mkdirSync(dirname(ZIP), { recursive: true });
writeFileSync(ZIP, zip);
console.log(`${ZIP}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB`);
