// Zips the build for itch.io, with index.html at the root.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { zipSync } from 'fflate';
import { ZIP } from './serve';
import { filesToUpload } from './upload';

const files = filesToUpload();
const zip = zipSync(files, { level: 9 });
mkdirSync(dirname(ZIP), { recursive: true });
writeFileSync(ZIP, zip);
console.log(`${ZIP}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB`);
