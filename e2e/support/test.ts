import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve';
import { Player } from './player';

export { expect };

/** The smallest canvas is the quickest to paint, so scenarios that are not about the picture use it. */
export const SMALL_WINDOW = { viewport: { width: 512, height: 288 } };

/** A link to a game that any scenario may use. None relies on its layout. */
export const CLASSIC = { seed: 'scenario', mode: 'classic' };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  /** Any page error, and any request to another host, fails the test. A test may take out those it expects. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
      context.on('request', (request) => {
        if (!/^(data:|blob:|file:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
          faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  player: async ({ page, site }, use) => use(new Player(page, site.url)),
});
