// Writes what the game's page on itch.io needs, beside the zip: the cover, five screenshots and the text.
import { copyFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ZIP } from '../serve';
import { shootCover } from './cover';
import { Darkroom } from './darkroom';
import { SCENES, SCREENSHOTS } from './scenes';

const besideZip = (name: string) => join(dirname(ZIP), name);

await Darkroom.use((darkroom) =>
  Promise.all([
    shootCover(darkroom).then((image) => writeFileSync(besideZip('cover.png'), image)),
    ...SCREENSHOTS.map(async (name, index) =>
      writeFileSync(besideZip(`screenshot-${index + 1}.png`), await darkroom.shoot(SCENES[name])),
    ),
  ]),
);
copyFileSync(new URL('page.md', import.meta.url), besideZip('page.md'));
console.log(`${dirname(ZIP)}: cover.png, ${SCREENSHOTS.length} screenshots, page.md`);
