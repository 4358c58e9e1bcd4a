/** A picture's pixels. `at` gives one as a culori colour. */
export class Pixels {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly bytes: Uint8Array,
  ) {}

  /** What the page shows. The browser decodes its own PNG. */
  static async ofPage(page, options = {}) {
    const png = await page.screenshot({ animations: 'disabled', scale: 'css', ...options });
    return Pixels.read(page, png.toString('base64'));
  }

  /** The frame that the game has just drawn, without the elements over it. */
  static ofCanvas(page) {
    return Pixels.read(page, null);
  }

  private static async read(page, png: string | null) {
    const { width, height, base64 } = await page.evaluate(readImage, png);
    return new Pixels(width, height, Buffer.from(base64, 'base64'));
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
  return numbers.toSorted((one, other) => one - other)[Math.floor(share * (numbers.length - 1))];
}

async function readImage(png) {
  // WebGL keeps its picture only until the frame is shown.
  const image = png
    ? await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]))
    : await new Promise(requestAnimationFrame).then(() => document.querySelector('.stage > canvas'));
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([pen.getImageData(0, 0, width, height).data]));
  await new Promise((resolve) => (reader.onload = resolve));
  return { width, height, base64: reader.result.split(',')[1] };
}
