import { seconds } from '../src/engine/core/units';
import { driveFrames, openDriven } from './support/frames';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

test('Shift moves slowly, and so does C for those who have Sticky Keys', async ({ hosted }) => {
  const { player: start } = await hosted.open(CLASSIC);
  const distanceWith = async (...keys) => {
    await hosted.hold(['KeyL'], 1);
    return (await hosted.hold([...keys, 'KeyD'], seconds(0.5))).player.x - start.x;
  };
  const [run, creep] = [await distanceWith(), await distanceWith('ShiftLeft')];
  expect(creep).toBeGreaterThan(0);
  expect(creep).toBeLessThan(run / 2);
  expect(await distanceWith('KeyC')).toBeCloseTo(creep);
});

test('O stops the game, P runs it, and the arrows pan instead of moving', async ({ page, player }) => {
  await driveFrames(page);
  await openDriven(player, { ...CLASSIC, automation: 'manual' });
  const pictureAfter = (frames) =>
    page.evaluate((count) => {
      for (let left = count; left > 0; left--) showFrame(100);
      return document.querySelector('.stage > canvas').toDataURL();
    }, frames);
  const step = (ticks) => page.evaluate((count) => (void randio.step(count), randio.state()), ticks);
  const start = await step(0);

  await player.press('KeyO');
  await expect(page.locator('.debug')).toBeVisible();
  expect((await step(10)).tick).toBe(0);
  // Canvas rounds a turned sprite's colours a little differently until it has kept that pose.
  const still = await pictureAfter(10);
  expect((await pictureAfter(2)) === still, 'the picture stands still').toBe(true);
  await expect(page.locator('.debug')).toContainText('O leaves this view');

  await player.holdOnly(['ArrowRight']);
  expect((await pictureAfter(1)) === still, 'the picture stands still').toBe(false);
  await player.holdOnly(['ArrowRight', 'KeyP']);
  expect(await step(10)).toMatchObject({ tick: 10, player: { x: start.player.x } });
  await player.holdOnly([]);
  expect((await step(10)).tick).toBe(10);

  await player.press('KeyO');
  await expect(page.locator('.debug')).toBeHidden();
  expect((await step(10)).tick).toBe(20);
});

test('a tap that is over before the next tick still counts', async ({ hosted }) => {
  await hosted.open();
  const standing = await hosted.step(5);
  await hosted.press('Space');
  expect((await hosted.step(4)).player.y).toBeLessThan(standing.player.y);
});

test('Ctrl and Cmd shortcuts are left to the browser', async ({ hosted }) => {
  const { player: start } = await hosted.open();
  await hosted.frame.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.code));
  });
  await hosted.press('Control+ArrowRight', 'Meta+ArrowRight', 'ArrowDown');
  expect((await hosted.step(5)).player.x).toBe(start.x);
  expect(await hosted.frame.evaluate(() => taken)).toEqual(['ArrowDown']);
});

test.describe('on an AZERTY keyboard', () => {
  test('keys are labelled as the browser says that they are printed', async ({ page, hosted }) => {
    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
    });
    await hosted.open(CLASSIC);
    await expect(hosted.frame.locator('.key-bar')).toContainText('Q DrunZjump');
  });

  test('keys go by their place, and tell their own label where the browser does not', async ({
    page,
    hosted,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.keyboard);
    const { player: start } = await hosted.open(CLASSIC);
    const browser = await page.context().newCDPSession(page);
    const keyDown = (code, key) => browser.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
    await keyDown('KeyW', 'z');
    await keyDown('KeyA', 'q');

    const { player: moved } = await hosted.step(10);
    expect(moved.x).toBeLessThan(start.x);
    expect(moved.y).toBeLessThan(start.y);
    await expect(hosted.frame.locator('.key-bar')).toContainText('Q DrunZjump');
  });
});

test('on the Seed row any letter begins the seed, but not the held key that led there', async ({
  page,
  player,
}) => {
  await player.openMenu({ mode: 'none' });
  const field = page.getByRole('textbox', { name: 'Seed' });
  await player.select('Seed');
  await player.press('ArrowUp');
  // The second is a repeat.
  await page.keyboard.down('KeyS');
  await page.keyboard.down('KeyS');
  await page.keyboard.up('KeyS');
  await page.keyboard.type('sand');
  expect(await field.inputValue()).toBe('sand');

  for (const seed of ['Wide', 'moss']) {
    await field.clear();
    await player.press('ArrowDown', 'ArrowUp');
    await page.keyboard.type(seed);
    expect(await field.inputValue()).toBe(seed);
  }
  expect(await page.getByText('Sound is').count()).toBe(0);
});

test('M does not mute while a key is being bound', async ({ page, player }) => {
  await player.openMenu({ mode: 'none' });
  for (const row of ['Settings', 'Keys', 'Jump']) await player.choose(row);
  await player.press('KeyM');
  await expect(page.getByText('M is kept for the sound')).toBeVisible();
  expect(await page.getByText('Sound is').count()).toBe(0);
  await player.press('Escape', 'KeyM');
  await expect(page.getByText('Sound is off')).toBeVisible();
});
