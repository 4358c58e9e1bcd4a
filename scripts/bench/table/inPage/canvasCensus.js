// Counts the bytes of every canvas and bitmap, from when it is given a size until it is emptied or collected.
{
  const BYTES_A_PIXEL = 4;
  const census = (window.canvasBytes = { now: 0, peak: 0 });
  const entries = new WeakMap();
  const collected = new FinalizationRegistry(({ bytes }) => (census.now -= bytes));

  const countBytes = (window.countBytes = (holder, bytes) => {
    if (!entries.has(holder)) {
      entries.set(holder, { bytes: 0 });
      collected.register(holder, entries.get(holder));
    }
    const entry = entries.get(holder);
    census.now += bytes - entry.bytes;
    census.peak = Math.max(census.peak, census.now);
    entry.bytes = bytes;
  });
  const count = (image) => (countBytes(image, image.width * image.height * BYTES_A_PIXEL), image);

  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    for (const side of ['width', 'height']) {
      const { get, set } = Object.getOwnPropertyDescriptor(prototype, side);
      Object.defineProperty(prototype, side, {
        get,
        set(pixels) {
          set.call(this, pixels);
          count(this);
        },
      });
    }
  }

  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    return count(transferToImageBitmap.call(this));
  };
  const { close } = ImageBitmap.prototype;
  ImageBitmap.prototype.close = function () {
    close.call(this);
    count(this);
  };
}
