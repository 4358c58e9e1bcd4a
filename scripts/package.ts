// Zips the build for itch.io, with index.html at the root.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ZIP } from './serve';
import { filesToUpload, zipOf } from './upload';

const files = filesToUpload();
const zip = await zipOf(files);
mkdirSync(dirname(ZIP), { recursive: true });
writeFileSync(ZIP, zip);
console.log(`${ZIP}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB`);
