import { readdirSync, readFileSync } from 'node:fs';
import { deflateAsync } from '@gfx/zopfli';
import { Zip, ZipPassThrough } from 'fflate';
import { DIST } from './serve';

const FONT_LICENCES = ['assets/fonts/LICENSE', 'assets/fonts/FREDOKA-LICENSE'];

/** What goes into the zip, by name: the build, and the licences that have to travel with it. */
export function filesToUpload() {
  return {
    ...Object.fromEntries(readdirSync(DIST).map((name) => [name, readFileSync(`${DIST}/${name}`)])),
    'LICENSE.txt': readFileSync('LICENSE'),
    'FONT-LICENSE.txt': Buffer.from(FONT_LICENCES.map((file) => readFileSync(file, 'utf8')).join('\n\n')),
  };
}

/** A file of a zip that is packed already. */
class Deflated extends ZipPassThrough {
  compression = 8;
  packed: Uint8Array;

  protected process() {
    this.ondata(null, this.packed, true);
  }
}

/** Zopfli makes an ordinary zip, 4% smaller than zlib does. */
export async function zipOf(files: Record<string, Uint8Array>) {
  const parts = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, bytes] of Object.entries(files)) {
    const file = Object.assign(new Deflated(name), {
      packed: await deflateAsync(bytes, { numiterations: 1 }),
    });
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}
