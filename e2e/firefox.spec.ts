// A whole game is won in Firefox in `determinism.spec.ts`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { reloaded } from '../tests/support/content';
import { FirefoxPlayer, inFirefox } from './support/firefox';
import { CLASSIC, expect, test } from './support/test';

const LINK = { seed: 'café', mode: 'adventure' };

test('in Firefox a game is played, saved, exported, imported and played on', async ({ upload }, {
  outputDir,
}) => {
  const downloads = join(outputDir, 'downloads');
  mkdirSync(downloads, { recursive: true });
  const rehearsal = Rehearsal.of(LINK);

  async function play(page, errors) {
    const player = new FirefoxPlayer(page, upload.url);
    const continued = async () => {
      await player.openMenu();
      await player.choose('Continue');
      return player.step(0);
    };
    const importText = async (name, text) => {
      writeFileSync(join(outputDir, name), text);
      await (await page.$('input[type=file]')).uploadFile(join(outputDir, name));
    };

    await player.open(LINK);
    rehearsal.autopilotFor(seconds(2));
    rehearsal.hold([]);
    expect((await player.follow(rehearsal.takeSteps())).hash).toBe(rehearsal.hash);

    // Leaving the page is all that saves it.
    await player.openMenu();
    await player.choose('Records');
    await player.choose('Export');
    // Firefox makes an empty file first.
    const exported = () =>
      readdirSync(downloads)
        .filter((name) => name.endsWith('.json'))
        .map((name) => readFileSync(join(downloads, name), 'utf8'))
        .join('');
    await expect.poll(exported).toMatch(/}\n$/);

    await page.evaluate(() => localStorage.clear());
    await player.openMenu();
    expect(await page.evaluate(() => document.body.innerText)).not.toContain('Continue');
    await player.choose('Records');
    await importText('cut.json', exported().slice(0, -9));
    await player.read('Nothing was changed');
    await importText('windows.json', `\uFEFF${exported().replaceAll('\n', '\r\n')}`);
    await player.read('Imported.');

    const sequel = new Rehearsal(reloaded(rehearsal.game));
    expect(await continued()).toMatchObject({ ...LINK, tick: rehearsal.game.state.tick, hash: sequel.hash });
    sequel.autopilotFor(seconds(1));
    expect((await player.follow(sequel.takeSteps())).hash).toBe(sequel.hash);
    expect(errors).toEqual([]);
  }
  await inFirefox(play, {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
  });
});

test('Firefox keeps the legend in view under a minimum font size, and says when it is too old', async ({
  upload,
}) => {
  async function look(page, errors) {
    const player = new FirefoxPlayer(page, upload.url);
    await player.open(CLASSIC);
    const bar = await page.$eval('.key-bar', ({ scrollWidth, clientWidth, children }) => ({
      hints: children[1].children.length,
      excess: scrollWidth - clientWidth,
    }));
    expect(bar.hints).toBeGreaterThan(4);
    expect(bar.excess).toBe(0);

    await page.evaluateOnNewDocument(() => delete Intl.Segmenter);
    // A page that stops itself never sends `load`.
    await page.evaluate((link) => void setTimeout(() => location.assign(link)), player.linkTo(CLASSIC));
    await player.read('too old');
    await page.waitForFunction(() => document.readyState !== 'loading');
    expect(await page.evaluate(() => 'randioRules' in window)).toBe(false);
    expect(errors).toEqual([]);
  }
  await inFirefox(look, { 'font.minimum-size.x-western': 20 });
});
