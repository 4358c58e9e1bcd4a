// Films a chain of the autopilot's, frame by frame.
import { continueGame } from '../../e2e/support/staging';
import { spareFrames } from '../../e2e/support/thrift';
import type { Box, Size } from '../../src/engine/core/geometry';
import { fastForward } from '../gallery/studio';
import { Rehearsal } from '../rehearsal';
import { bestChain } from './bestChain';

export interface Take {
  seed: string;
  stage: number;
  /** Ticks, and the frames that are spread evenly over them. */
  length: number;
  frames: number;
  window: Size;
  /** The part of the window that is kept. */
  crop: Box;
  /** CSS that is added to the page. */
  style: string;
}

/** Gives a PNG of each frame. */
export async function film(player, { seed, stage, length, frames, window, crop, style }: Take) {
  const { page } = player;
  const { game, leadIn, stretch } = bestChain(seed, stage, length);
  const rehearsal = Rehearsal.ofSaved(game);
  // tsx wraps a named function in a call of this, even one that is sent to the page.
  await page.addInitScript('window.__name = (it) => it');
  await spareFrames(page.context());
  await page.setViewportSize(window);
  await continueGame(player, game);
  // The page's animations go by the real clock, and not by the clip's.
  await page.addStyleTag({
    content: `* { animation: none !important; transition: none !important } ${style}`,
  });
  const devtools = await player.devtools();

  const shots: Buffer[] = [];
  rehearsal.follow(leadIn);
  while (shots.length < frames) {
    await fastForward(player, rehearsal);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    // Playwright's own screenshot spends most of its time on packing the PNG.
    const { data } = await devtools.send('Page.captureScreenshot', {
      clip: { ...crop, scale: 1 },
      optimizeForSpeed: true,
    });
    shots.push(Buffer.from(data, 'base64'));
    rehearsal.follow(stretch.splice(0, length / frames));
  }
  return shots;
}
