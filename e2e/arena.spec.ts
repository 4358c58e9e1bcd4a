import { NEW_SETTINGS } from '../src/platform/storage/settings';
import { plan, tactics } from './support/arenaPlans';
import { saveItem } from './support/staging';
import { driveFrames } from './support/frames';
import { expect, test } from './support/test';

// Half size: a frame costs less, and the pointer has to be right at any size.
const MIDDLE = { x: 320, y: 180 };
test.use({ viewport: { width: MIDDLE.x * 2, height: MIDDLE.y * 2 }, hasTouch: true });

const TURN_RATE = 0.045;
const turnBetween = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));
const wayBetween = (a, b) => Math.hypot(a.snake.x - b.snake.x, a.snake.y - b.snake.y);
const toward = (angle) => ({ x: MIDDLE.x + Math.cos(angle) * 150, y: MIDDLE.y + Math.sin(angle) * 150 });
const figure = (page, name) =>
  page
    .locator('.figure')
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator('dd');

test('the pointer steers the short way round across 0°, and keys take over', async ({ page, player }) => {
  const start = await player.open({ mode: 'arena', seed: 'steering' });
  expect(start).toMatchObject({ scene: 'Arena', tick: 0, outcome: null, snake: { length: 10 } });
  expect((await player.step(5)).snake.angle).toBeCloseTo(start.snake.angle, 9);

  const pointAt = (angle) => page.mouse.move(toward(angle).x, toward(angle).y);
  await pointAt(-0.4);
  const above = (await player.step(72)).snake.angle;
  expect(above).toBeCloseTo(-0.4, 1);
  await pointAt(0.4);
  expect((await player.step(12)).snake.angle).toBeCloseTo(above + 12 * TURN_RATE, 9);
  const below = (await player.step(10)).snake.angle;
  expect(below).toBeCloseTo(0.4, 1);

  expect((await player.hold(['KeyW'], 20)).snake.angle).toBeCloseTo(below - 20 * TURN_RATE, 9);
  expect((await player.step(5)).snake.angle).toBeCloseTo(below - 20 * TURN_RATE, 9);
  expect((await player.hold(['ArrowDown', 'ArrowRight'], 30)).snake.angle).toBeCloseTo(Math.PI / 4, 9);
});

test('the button, a key or a second finger boosts, and that sheds length', async ({ page, player }) => {
  let before = await player.open({ mode: 'arena', seed: 'boosting' });
  const speed = async () => {
    const [from, to] = [before, (before = await player.step(1))];
    return wayBetween(from, to);
  };
  expect(await speed()).toBeCloseTo(3);
  for (const key of ['Space', 'KeyJ', 'ShiftLeft', 'ShiftRight']) {
    await player.holdOnly([key]);
    expect(await speed(), key).toBeCloseTo(5);
    await player.holdOnly([]);
    expect(await speed(), key).toBeCloseTo(3);
  }

  const { angle } = before.snake;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const steering = { ...toward(angle + 1), id: 1 };
  await touch('touchStart', steering);
  expect(await speed()).toBeCloseTo(3);
  await touch('touchStart', steering, { ...toward(angle - 1), id: 2 });
  expect(await speed()).toBeCloseTo(5);
  expect(turnBetween(angle, before.snake.angle)).toBeCloseTo(2 * TURN_RATE, 9);
  // The second finger goes on boosting when the first is lifted.
  await touch('touchEnd', steering);
  expect(await speed()).toBeCloseTo(5);
  await touch('touchEnd');
  expect(await speed()).toBeCloseTo(3);

  await page.mouse.move(toward(angle).x, toward(angle).y);
  await page.mouse.down();
  expect(await speed()).toBeCloseTo(5);
  before = await player.step(100);
  expect(before.snake.length).toBeLessThan(10);
  await page.mouse.up();
  expect(await speed()).toBeCloseTo(3);

  await player.endGame();
  await expect(figure(page, 'Final length')).toHaveText(String(before.snake.length));
  expect(Number(await figure(page, 'Peak length').textContent())).toBeGreaterThanOrEqual(10);
});

test('a Shift that was chosen to steer does not boost, and the Settings offer no Invincible', async ({
  page,
  player,
}) => {
  await page.addInitScript(
    ({ name, value }) => localStorage.setItem(name, value),
    saveItem({ settings: { ...NEW_SETTINGS, keys: { jump: 'ShiftRight', slow: 'KeyV' } } }),
  );
  await player.open({ mode: 'arena', seed: 'boosting' });
  expect((await player.hold(['ShiftRight'], 1)).snake.boosting).toBe(false);
  expect((await player.hold(['ShiftLeft'], 1)).snake.boosting).toBe(true);

  await player.press('Escape');
  await player.choose('Settings');
  await expect(page.getByRole('menuitem', { name: /Game speed|Invincible/ })).toHaveText([/Game speed/]);
});

test('eating makes the snake longer and wider, and the best length is kept', async ({ page, player }) => {
  const { seed, steps, hash, match } = plan(tactics.forage, ({ longest }) => longest >= 13);
  await player.open({ mode: 'arena', seed });
  const fed = await player.follow(steps);
  expect(fed).toMatchObject({ hash, snake: { length: match.longest } });
  expect(fed.snake.width).toBeGreaterThan(40);
  await expect(page.locator('.arena-score')).toContainText(`Length ${match.longest}`);

  await player.press('Escape');
  expect(await player.step(10)).toMatchObject({ paused: true, tick: fed.tick });
  await player.press('Escape');
  expect(await player.step(1)).toMatchObject({ paused: false, tick: fed.tick + 1 });

  await player.open({ mode: 'arena', seed: 'another' });
  await player.endGame();
  expect((await player.state()).outcome).toBe('quit');
  await expect(figure(page, 'Peak length')).toHaveText('10');
  await expect(figure(page, 'Best length')).toHaveText(String(match.longest));
  await player.press('Escape');
  expect((await player.state()).scene).toBe('Menu');
});

test('cutting a bot off kills it', async ({ page, player }) => {
  const { seed, steps, hash } = plan(tactics.hunt, (match) => match.player.kills > 0 && !match.result, 22);
  await player.open({ mode: 'arena', seed });
  const last = steps.pop();
  const { bots } = await player.follow(steps);
  const after = await player.follow([last]);
  expect(after).toMatchObject({ hash, outcome: null, snake: { kills: 1 } });
  const [, victim] = /^You cut off (.+)!$/.exec(await page.locator('.arena-news p').textContent());
  expect(bots.map(({ name }) => name)).toContain(victim);
  expect(after.bots.map(({ name }) => name)).not.toContain(victim);
});

test('running into a bot ends in the results, which lead to another game', async ({ page, player }) => {
  const { seed, steps, match } = plan(tactics.ram, ({ result }) => result?.killer);
  const { tick, hash, killer } = match.result;
  const start = await player.open({ mode: 'arena', seed });
  await player.follow(steps);
  expect(await player.step(10)).toMatchObject({ scene: 'Arena', outcome: 'lost', tick, hash });
  await expect(page.getByRole('heading')).toHaveText(`${killer} got you`);
  await expect(figure(page, 'Peak length')).toHaveText(String(match.longest));

  await player.press('Enter');
  const again = await player.step(0);
  expect(again).toMatchObject({ seed, tick: 0, outcome: null, hash: start.hash, textures: start.textures });

  await player.endGame();
  await player.press('KeyS', 'Enter');
  const fresh = await player.step(0);
  expect(fresh).toMatchObject({ scene: 'Arena', tick: 0, outcome: null });
  expect(fresh.seed).not.toBe(seed);
});

test('a resize holds no tick up, though the floor has to be painted anew', async ({ page, player }) => {
  await driveFrames(page);
  await player.visit({ mode: 'arena', seed: 'resized', automation: '' });
  await page.waitForFunction(() => (showFrame(20), randio.state().tick > 0), null, { polling: 1 });
  const canvas = page.locator('.stage > canvas');
  const before = await canvas.getAttribute('width');
  await page.setViewportSize({ width: 900, height: 700 });
  await expect(canvas).not.toHaveAttribute('width', before);

  const ticks = await page.evaluate(() => {
    // On a machine this slow, each frame has time for only a few strokes.
    let clock = performance.now();
    performance.now = () => (clock += 50);
    const { tick } = randio.state();
    for (let frame = 0; frame < 3; frame++) showFrame(1000 / 60);
    return randio.state().tick - tick;
  });
  expect(ticks).toBe(3);
});
