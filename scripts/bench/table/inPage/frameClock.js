// Runs before a page's own scripts, and times its frames without changing when they come.
// With `window.haste`, it is told that so many times as long has passed.
{
  const request = requestAnimationFrame.bind(window);
  const waiters = [];
  let [latest, held] = [null, null];

  const end = (frame) => {
    if (!frame || frame.ended) return;
    frame.ended = performance.now();
    for (const resolve of waiters.splice(0)) resolve(frame);
  };

  const begin = (due) => {
    end(latest);
    const frame = (latest = { due, began: performance.now() });
    // A task set in a frame runs once the browser has laid that frame out and drawn its canvas.
    scheduler.postTask(() => end(frame), { priority: 'user-blocking' });
  };

  window.requestAnimationFrame = (callback) =>
    request((due) => {
      if (held) return held.push(callback);
      if (due !== latest?.due) begin(due);
      callback(due * (window.haste ?? 1));
      latest.seen = window.observe?.();
    });

  /** Gives `{ due, began, ended }` in ms, and as `seen` what `window.observe` made of the frame. */
  window.nextFrame = () => new Promise((resolve) => waiters.push(resolve));

  /** While one page is measured, the other has to leave the processor alone. */
  window.holdFrames = () => (held ??= []);
  window.releaseFrames = () => {
    for (const callback of held?.splice(0) ?? []) requestAnimationFrame(callback);
    held = null;
  };
}
