import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { driveFrames, openDriven } from './support/frames';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const isInThirdTile = ({ state }) => state.player.tile === 2;
const journey = () => Rehearsal.firstThat('journey', (it) => it.autopilotUntil(isInThirdTile, seconds(30)));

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

  const { firstShown, lastShown, blanks, tickWhileBlank } = await page.evaluate(() => {
    // On a machine this slow, each frame has time for only a few strokes.
    let clock = performance.now();
    performance.now = () => (clock += 10);
    const canvas = document.querySelector('.stage > canvas');
    const isBlank = () => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).every((pixel, _, all) => pixel === all[0]);
    };
    showFrame(100);
    const tickWhileBlank = randio.state().tick;
    let blanks = 0;
    for (; isBlank(); blanks++) showFrame(0);
    const firstShown = canvas.toDataURL();
    performance.now = () => (clock += 0.01);
    for (let frame = 0; frame < 30; frame++) showFrame(0);
    return { firstShown, lastShown: canvas.toDataURL(), blanks, tickWhileBlank };
  });
  expect(blanks).toBeGreaterThan(1);
  expect(tickWhileBlank).toBe(arrival.tick);
  expect(firstShown === lastShown, 'the first picture lacks nothing').toBe(true);
});
