// Packs pictures into files that are as good as their size allows.
import sharp from 'sharp';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';

/** By how much a pixel may differ from the last frame's and be left as it is. More than these leaves smears. */
const GIF_ERRORS = [4, 8, 12];

const WEBP_QUALITIES = [50, 45, 40, 35, 30];

/** Tries the settings in turn, the best first. `largest` is in bytes. */
export async function firstUnder(
  largest: number,
  settings: number[],
  encode: (setting: number) => Promise<Buffer>,
) {
  let file;
  for (const setting of settings) {
    file = await encode(setting);
    if (file.length < largest) return file;
  }
  throw new Error(`A picture is ${file.length} bytes at its plainest, and has to be under ${largest}`);
}

/** The frames span `length` ticks. Dither would shimmer as the view scrolls, and packs badly. */
export function gifOf(frames: Buffer[], length: number, largest: number) {
  return firstUnder(largest, GIF_ERRORS, (interFrameMaxError) =>
    reelOf(frames)
      .gif({ ...looping(frames, length), dither: 0, effort: 5, interFrameMaxError })
      .toBuffer(),
  );
}

export function webpOf(frames: Buffer[], length: number, largest: number) {
  return firstUnder(largest, WEBP_QUALITIES, (quality) =>
    reelOf(frames)
      .webp({ ...looping(frames, length), quality })
      .toBuffer(),
  );
}

function reelOf(frames: Buffer[]) {
  return sharp(frames, { join: { animated: true } });
}

/** A GIF counts in hundredths of a second, so the frames take turns to be a little longer. */
function looping({ length: count }: Buffer[], length: number) {
  const startOf = (frame) => 10 * Math.round((100 * frame * length) / count / seconds(1));
  return { loop: 0, delay: range(count).map((frame) => startOf(frame + 1) - startOf(frame)) };
}
