import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const scripts = new Map();

/** Makes a blank page into a recording booth: Web Audio needs a browser, and the samples are too many to send back. */
export async function fitBooth(page, kit = new URL('kit.ts', import.meta.url)) {
  if (!scripts.has(kit.href)) {
    const lib = { entry: fileURLToPath(kit), name: 'kit', formats: ['iife'] };
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false, minify: false },
    });
    scripts.set(kit.href, output[0].code);
  }
  await page.addScriptTag({ content: scripts.get(kit.href) });
}
