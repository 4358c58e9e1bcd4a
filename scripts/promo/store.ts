// Writes what the game's page on itch.io needs, beside the zip: two covers, five screenshots and the text.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ZIP } from '../serve';
import { filmCover } from './animatedCover';
import { shootCover } from './cover';
import { Darkroom } from './darkroom';
import { PAGE_HTML, PAGE_MARKDOWN } from './pageText';
import { SCENES, SCREENSHOTS } from './shots';

function write(name: string, content: Buffer | string) {
  const path = join(dirname(ZIP), name);
  writeFileSync(path, content);
  console.log(`${path}: ${Math.round(content.length / 1000)} kB`);
}

write('page.md', PAGE_MARKDOWN);
write('page.html', PAGE_HTML);
await Darkroom.use((darkroom) =>
  Promise.all([
    filmCover(darkroom).then((clip) => write('cover.gif', clip)),
    shootCover(darkroom).then((image) => write('cover.png', image)),
    ...SCREENSHOTS.map(async (name, index) =>
      write(`screenshot-${index + 1}.png`, await darkroom.shoot(SCENES[name])),
    ),
  ]),
);
