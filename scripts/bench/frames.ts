// What a frame costs in a large world, beside the same world cut to its first tiles.
// Both get the same keys and show the same scenes, so that only their size differs.
import { driveFrames, openDriven } from '../../e2e/support/frames';
import { Player } from '../../e2e/support/player';
import { CONTENT } from '../../src/content/content';
import { seconds, VIEW } from '../../src/engine/core/units';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { createGame } from '../../src/engine/simulation/newGame';
import type { RoutedWorld } from '../../src/engine/world';
import { generateWorld } from '../../src/generation/world/generate';
import { blocksFrom } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';
import { TILES } from './growth';
import { judge } from './measure';

const SEEDS = ['frames1', 'frames2', 'frames3'];
const PLAYED = seconds(8);
const LARGE_TO_USUAL = 1.1;

export async function benchFrames({ browser, sites }) {
  const [usual, large] = [0, 1].map(() => ({ time: 0, textures: 0 }));
  for (const seed of SEEDS) {
    const whole = generateWorld(CONTENT, seed, 'classic', { tiles: TILES.large });
    const rehearsal = new Rehearsal(createGame(CONTENT, whole, 'classic'));
    rehearsal.autopilotFor(PLAYED);
    const runs = [
      { total: usual, ...(await open(browser, sites.game, firstTilesOf(whole))) },
      { total: large, ...(await open(browser, sites.game, whole)) },
    ];
    // They take turns, so that whatever else the machine is doing weighs on both.
    for (const step of rehearsal.takeSteps()) for (const run of runs) await play(run, step);
    for (const { player } of runs) await player.page.close();
  }

  const perFrame = ({ time }) => `${(time / SEEDS.length / PLAYED).toFixed(2)} ms`;
  const sizes = `${TILES.usual} and ${TILES.large} tiles`;
  judge(
    `${sizes}, a frame ${perFrame(usual)} and ${perFrame(large)}`,
    large.time / usual.time,
    LARGE_TO_USUAL,
  );
  judge(
    `${sizes}, most textures ${usual.textures} and ${large.textures}`,
    large.textures / usual.textures,
    1,
  );
}

function firstTilesOf({ world }: RoutedWorld): RoutedWorld {
  const tiles = world.tiles
    .slice(0, TILES.usual)
    .map((tile) => ({ ...tile, neighbours: tile.neighbours.filter((index) => index < TILES.usual) }));
  const end = world.tiles[TILES.usual].column;
  const rows = world.rows.map((row) => row.slice(0, end));
  const [enemies, items] = [world.enemies, world.items].map((plans) =>
    plans.filter(({ home }) => home.column < end),
  );
  const quests = [{ kind: 'visit', zones: [tiles.at(-1).start] }];
  return {
    world: { ...world, tiles, rows, enemies, items, quests },
    leaps: findRoutes(blocksFrom(rows)).leaps,
  };
}

/** The page's own interface cannot change its world, so a stand-in for the Worker hands it this one. */
async function open(browser, url, routed: RoutedWorld) {
  const page = await browser.newPage({ viewport: VIEW });
  await driveFrames(page);
  await page.addInitScript((result) => {
    window.Worker = class extends EventTarget {
      postMessage({ id }) {
        setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data: { id, result } })));
      }
    };
  }, routed);
  const player = new Player(page, url);
  await openDriven(player, {
    seed: routed.world.seed,
    mode: 'classic',
    renderer: 'canvas',
    automation: 'manual',
  });
  // While the clock stands still a tile is painted in one frame, so both pages do the same work.
  await page.evaluate(() => {
    performance.now = () => 0;
    showFrame(0);
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { player, devTools };
}

async function play({ player, devTools, total }, { keys, ticks }) {
  await player.holdOnly(keys);
  const before = await threadTime(devTools);
  await player.page.evaluate((count) => {
    const pen = document.querySelector('.stage > canvas').getContext('2d');
    for (let left = count; left > 0; left--) {
      void randio.step(1);
      showFrame(1000 / 60);
      // The browser would put the drawing off, or skip it.
      pen.getImageData(0, 0, 1, 1);
    }
  }, ticks);
  total.time += (await threadTime(devTools)) - before;
  total.textures = Math.max(total.textures, (await player.state()).textures);
}

/** Milliseconds of the processor's time that the page's main thread has had. */
async function threadTime(devTools) {
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}
