import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const scripts = new Map();

/** Makes a blank page into a recording booth: Web Audio needs a browser, and the samples are too many to send back. */
export async function fitBooth(page, kit = new URL('kit.ts', import.meta.url)) {
  if (!scripts.has(kit.href)) {
    const entryPoints = [fileURLToPath(kit)];
    const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'kit', write: false });
    scripts.set(kit.href, outputFiles[0].text);
  }
  await page.addScriptTag({ content: scripts.get(kit.href) });
}
