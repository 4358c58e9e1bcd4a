import { readdirSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { DIST } from './serve';

/** What goes into the zip, by name: the build, and the licences that have to travel with it. */
export function filesToUpload() {
  return {
    ...Object.fromEntries(readdirSync(DIST).map((name) => [name, readFileSync(`${DIST}/${name}`)])),
    'LICENSE.txt': readFileSync('LICENSE'),
    'FONT-LICENSE.txt': readFileSync('assets/fonts/LICENSE'),
    'FREDOKA-LICENSE.txt': readFileSync('assets/fonts/FREDOKA-LICENSE'),
  };
}

/** A file of a zip, packed by zlib, which makes the script 4% smaller than fflate's own packer does. */
class Deflated extends ZipPassThrough {
  compression = 8;

  protected process(whole: Uint8Array) {
    this.ondata(null, deflateRawSync(whole, { level: 9 }), true);
  }
}

export function zipOf(files: Record<string, Uint8Array>) {
  const parts = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const [name, bytes] of Object.entries(files)) {
    const file = new Deflated(name);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}
