import { SAVE_FORMAT } from '../src/content/saves';
import { runWith } from '../tests/support/records';
import { importFile } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const MARKUP = '<img src=x alt=planted><i>fox</i>';
const planted = ({ frame }) => frame.locator('[alt=planted], i:text("fox")');

test('markup in a seed stays text', async ({ hosted }) => {
  expect(await hosted.open({ ...CLASSIC, seed: MARKUP })).toMatchObject({ scene: 'Level', seed: MARKUP });
  await hosted.endGame();
  await expect(hosted.frame.locator('.share')).toContainText(MARKUP);
  await expect(planted(hosted)).toHaveCount(0);
});

test('markup in an imported file stays text', async ({ hosted }) => {
  const run = runWith({ seed: MARKUP, hero: MARKUP });
  await hosted.openMenu({ mode: 'none' });
  await hosted.choose('Records');
  await importFile(
    hosted,
    'save.json',
    Buffer.from(SAVE_FORMAT.stringify({ ...SAVE_FORMAT.fresh, bests: [run] })),
  );
  await expect(hosted.frame.getByRole('table')).toContainText(MARKUP);
  await expect(planted(hosted)).toHaveCount(0);
});
