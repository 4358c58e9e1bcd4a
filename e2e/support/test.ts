import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve';
import { watchFaults } from './faults';
import { HostedPlayer, hostUpload } from './hosting';
import { Player } from './player';

export { expect };

/** The smallest canvas is the quickest to paint, so scenarios that are not about the picture use it. */
export const SMALL_WINDOW = { viewport: { width: 512, height: 288 } };

/** A link to a game that any scenario may use. None relies on its layout. */
export const CLASSIC = { seed: 'scenario', mode: 'classic' };

const serverFixture = (start) => [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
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
