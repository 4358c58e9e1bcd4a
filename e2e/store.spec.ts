// `npm run package` takes the store's pictures. Here each of their scenes only has to come off, in a small window.
import { PNG } from 'pngjs';
import { COVER, shootCover } from '../scripts/store/cover';
import { Darkroom, photograph } from '../scripts/store/darkroom';
import { SCENES, SCREENSHOTS } from '../scripts/store/scenes';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

for (const name of SCREENSHOTS) {
  test(`the store's ${name} scene can be photographed`, async ({ page, unframed }) => {
    await SCENES[name](unframed);
    expect(PNG.sync.read(await photograph(page))).toMatchObject(SMALL_WINDOW.viewport);
  });
}

test("the store's cover is put together", async ({ browser, upload }) => {
  expect(PNG.sync.read(await shootCover(new Darkroom(browser, upload.url)))).toMatchObject(COVER);
});
