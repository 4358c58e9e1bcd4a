import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve';
import { watchFaults } from './faults';
import { HostedPlayer, hostUpload } from './hosting';
import { Player } from './player';
import { lendWorlds, spareFrames, spareSound } from './thrift';

export { expect };

/** The smallest canvas is the quickest to paint, so scenarios that are not about the picture use it. */
export const SMALL_WINDOW = { viewport: { width: 512, height: 288 } };

/** A link to a game that any scenario may use. None relies on its layout. */
export const CLASSIC = { seed: 'scenario', mode: 'classic' };

const serverFixture = (start) => [
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const site = await start();
    await use(site);
    site.close();
  },
  { scope: 'worker' },
];

export const test = base.extend({
  site: serverFixture(serve),
  upload: serverFixture(hostUpload),

  /** Whether the game's own Worker makes the worlds, and not Node. */
  ownWorker: [false, { option: true }],
  /** Whether the scenario listens. The music then gets all its samples, and the frames that keep it in time. */
  listens: [false, { option: true }],

  context: async ({ context, ownWorker, listens }, use) => {
    if (!ownWorker) await lendWorlds(context);
    if (!listens) await Promise.all([spareFrames(context), spareSound(context)]);
    await use(context);
  },

  /** A page error, a missing file or a request to another host fails the test. A test may take out those it expects. */
  faults: [
    async ({ context }, use) => {
      const faults = watchFaults(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  player: async ({ page, site }, use) => use(new Player(page, site.url)),

  /** Plays the upload in a cross-site frame, where it has no storage. The game is in `hosted.frame`. */
  hosted: async ({ page, upload }, use) => use(new HostedPlayer(page, upload.url)),

  /** Plays the upload as a page of its own, for what needs storage. */
  unframed: async ({ page, upload }, use) => use(new Player(page, upload.url)),
});
