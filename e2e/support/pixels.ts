import sharp from 'sharp';

/** A picture's pixels. `at` gives one as a culori colour. */
export class Pixels {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly bytes: Uint8Array,
  ) {}

  /** What the page shows, at the ratio of 1. Playwright's own screenshot would spend most of its time on packing. */
  static async ofPage(devtools) {
    const { data } = await devtools.send('Page.captureScreenshot', { optimizeForSpeed: true });
    return Pixels.ofPng(data);
  }

  /** The frame that the game has just drawn, without the elements over it. */
  static async ofCanvas(page) {
    const address = await page.evaluate(async () => {
      // WebGL keeps its picture only until the frame is shown.
      await new Promise(requestAnimationFrame);
      return document.querySelector('.stage > canvas').toDataURL();
    });
    return Pixels.ofPng(address.split(',')[1]);
  }

  private static async ofPng(base64: string) {
    const image = sharp(Buffer.from(base64, 'base64')).ensureAlpha().raw();
    const { data, info } = await image.toBuffer({ resolveWithObject: true });
    return new Pixels(info.width, info.height, data);
  }

  at(x: number, y: number) {
    const first = (y * this.width + x) * 4;
    const { bytes } = this;
    return { mode: 'rgb', r: bytes[first] / 255, g: bytes[first + 1] / 255, b: bytes[first + 2] / 255 };
  }

  /** The whole pixels of a box that lie in the picture. */
  *pointsIn({ x, y, width, height }, stride = 1) {
    for (let down = Math.max(0, Math.round(y)); down < Math.min(this.height, y + height); down += stride)
      for (
        let across = Math.max(0, Math.round(x));
        across < Math.min(this.width, x + width);
        across += stride
      )
        yield { x: across, y: down };
  }
}

/** The value that a share of the numbers lie under. */
export function quantile(numbers: number[], share: number) {
  return Float64Array.from(numbers).sort()[Math.floor(share * (numbers.length - 1))];
}
