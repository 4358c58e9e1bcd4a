import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { driveFrames, openDriven } from './support/frames';
import { SAMPLES } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Of 255. Canvas rounds a turned sprite's colours a little differently until it has kept that pose. */
const ROUNDING = 6;

const isInThirdTile = ({ state }) => state.player.tile === 2;
const journey = () => Rehearsal.firstThat(SAMPLES, (it) => it.autopilotUntil(isInThirdTile, seconds(30)));

test('when art is late, ticks wait and no half-painted tile is shown', async ({ page, player }) => {
  const { link, rehearsal } = journey();
  await driveFrames(page);
  await openDriven(player, { ...link, automation: '' });
  expect(await player.state()).toMatchObject({ tile: 0, loadedTiles: [0, 1] });
  // No frame is shown on the way, so nothing is painted.
  for (const { keys, ticks } of rehearsal.takeSteps()) {
    await player.holdOnly(keys);
    await page.evaluate((count) => void randio.step(count), ticks);
  }
  const arrival = await player.state();
  expect(arrival).toMatchObject({ hash: rehearsal.hash, tile: 2, loadedTiles: [0, 1, 2, 3] });

  const { lacking, waits, tickWhileWaiting } = await page.evaluate(() => {
    // On a machine this slow, each frame has time for only a few strokes.
    let clock = performance.now();
    performance.now = () => (clock += 10);
    const canvas = document.querySelector('.stage > canvas');
    const picture = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const gapTo = (other) =>
      picture().reduce((most, byte, at) => Math.max(most, Math.abs(byte - other[at])), 0);
    const former = picture();
    showFrame(100);
    const tickWhileWaiting = randio.state().tick;
    let waits = 0;
    for (; gapTo(former) === 0; waits++) showFrame(0);
    const firstShown = picture();
    performance.now = () => (clock += 0.01);
    for (let frame = 0; frame < 30; frame++) showFrame(0);
    return { lacking: gapTo(firstShown), waits, tickWhileWaiting };
  });
  expect(waits).toBeGreaterThan(1);
  expect(tickWhileWaiting).toBe(arrival.tick);
  expect(lacking, 'the first picture lacks nothing').toBeLessThanOrEqual(ROUNDING);
});
