import { range } from '../../../src/engine/core/lists';
import { seconds } from '../../../src/engine/core/units';
import { judge, sum } from '../measure';
import { newPlayer, openMenu, watchAutopilot } from './pages';

const GAMES = { few: 2, many: 20 };
const MANY_TO_FEW = 1.05;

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

  const [few, many] = heaps;
  const MB = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
  console.log(`  Compiled code is ${MB(few.code)} of the first heap, and ${MB(many.code)} of the second`);
  const [first, second] = heaps.map(({ all, code }) => all - code);
  const figures = `Without it, the heap after ${GAMES.few} games ${MB(first)}, after ${GAMES.many} ${MB(second)}`;
  judge(figures, second / first, MANY_TO_FEW);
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
  await player.choose('Stop watching');
  await player.reach('Stats');
}

/** Bytes of the page's objects, compiled code and typed arrays, once the garbage is gone. */
async function weigh(devTools) {
  // What one collection frees can leave more for the next.
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
  return { all: usedSize + backingStorageSize, code: await codeSize(devTools) };
}

async function codeSize(devTools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const field = (node, name) => nodes[node * fields.length + fields.indexOf(name)];
  const code = range(snapshot.node_count).filter((node) => types[0][field(node, 'type')] === 'code');
  return sum(code, (node) => field(node, 'self_size'));
}
