import { seconds } from '../../../src/core/units';
import { judge } from '../measure';
import { newPlayer, openMenu, watchAutopilot } from './pages';

const GAMES = { few: 2, many: 20 };
const MANY_TO_FEW = 1.1;

/** Each game is played for so many ticks, with a frame drawn after each stride. */
const PLAYED = seconds(30);
const STRIDE = 30;

/** Plays Adventures in one page. The two after which the heap is weighed have one seed, and no others do. */
export async function benchHeap({ browser, sites }) {
  const player = await newPlayer(browser, sites.game);
  const devTools = await player.page.context().newCDPSession(player.page);
  await openMenu(player);
  const heaps = [];
  for (let game = 1; game <= GAMES.many; game++) {
    const isWeighed = Object.values(GAMES).includes(game);
    await playGame(player, isWeighed ? 'heap' : `heap${game}`);
    if (isWeighed) heaps.push(await weigh(devTools));
    await player.choose('Menu');
    await player.reach('Menu');
  }
  await player.page.close();

  const [few, many] = heaps.map((bytes) => bytes / 1e6);
  const figures = `The heap after ${GAMES.many} games ${many.toFixed(1)} MB, after ${GAMES.few} ${few.toFixed(1)} MB`;
  judge(figures, many / few, MANY_TO_FEW);
}

async function playGame(player, seed) {
  await watchAutopilot(player, seed);
  await player.page.evaluate(
    async ([played, stride]) => {
      while (randio.state().tick < played) await randio.step(stride).then(nextFrame);
    },
    [PLAYED, STRIDE],
  );
  await player.press('Escape');
  await player.choose('End the game');
  await player.reach('Stats');
}

/** The page's objects, compiled code and typed arrays, once the garbage is gone. */
async function weigh(devTools) {
  // One collection frees what only another can free the rest of.
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
