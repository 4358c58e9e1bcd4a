import { readdirSync, readFileSync } from 'node:fs';
import { DIST } from './serve';

/** What goes into the zip, by name: the build, and the licences that have to travel with it. */
export function filesToUpload() {
  return {
    ...Object.fromEntries(readdirSync(DIST).map((name) => [name, readFileSync(`${DIST}/${name}`)])),
    'LICENSE.txt': readFileSync('LICENSE'),
    'FONT-LICENSE.txt': readFileSync('assets/fonts/LICENSE'),
  };
}
