// Counts the bytes of every canvas, from when it is given a size until it is emptied or collected.
// On the Canvas renderer every texture is a canvas.
{
  const BYTES_A_PIXEL = 4;
  const census = (window.canvasBytes = { now: 0, peak: 0 });
  const entries = new WeakMap();
  const collected = new FinalizationRegistry(({ bytes }) => (census.now -= bytes));

  const count = (canvas) => {
    if (!entries.has(canvas)) {
      entries.set(canvas, { bytes: 0 });
      collected.register(canvas, entries.get(canvas));
    }
    const entry = entries.get(canvas);
    const bytes = canvas.width * canvas.height * BYTES_A_PIXEL;
    census.now += bytes - entry.bytes;
    census.peak = Math.max(census.peak, census.now);
    entry.bytes = bytes;
  };

  for (const side of ['width', 'height']) {
    const { get, set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    Object.defineProperty(HTMLCanvasElement.prototype, side, {
      get,
      set(pixels) {
        set.call(this, pixels);
        count(this);
      },
    });
  }

  window.OffscreenCanvas = class extends OffscreenCanvas {
    constructor(width, height) {
      super(width, height);
      count(this);
    }
  };
}
