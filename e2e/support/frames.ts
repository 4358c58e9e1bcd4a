/**
 * Takes the screen's refresh away from the browser, for pages opened afterwards.
 * In the page, `showFrame(ms)` then shows one frame, that long after the last.
 */
export async function driveFrames(page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let [now, requests] = [performance.now(), 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.showFrame = (elapsed) => {
      now += elapsed;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    };
  });
}

/** Opens a game on driven frames, and shows them until its Level is up, at tick 0. */
export async function openDriven(player, query) {
  await player.visit(query);
  await player.frame.evaluate(async () => {
    while (randio.state().scene !== 'Level') {
      showFrame(0);
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}
