import { expect } from '@playwright/test';
import { overlaps, padded } from '../../src/engine/core/geometry';
import { BARRED_WORDS } from '../../tests/support/sight';

/** Runs in a page on Canvas, before the game. It follows written pictures from bitmap to bitmap, and gives `textsInFrame()`. */
export function watchWorldTexts() {
  const [pen, scratch] = [CanvasRenderingContext2D.prototype, OffscreenCanvasRenderingContext2D.prototype];
  const [{ drawImage }, { fillText, drawImage: copy }] = [pen, scratch];
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  const written = new WeakMap();
  let drawn = [];

  scratch.fillText = function (text, ...rest) {
    written.set(this.canvas, `${written.get(this.canvas) ?? ''} ${text}`.trim());
    fillText.call(this, text, ...rest);
  };
  scratch.drawImage = function (source, ...numbers) {
    if (written.has(source)) written.set(this.canvas, written.get(source));
    copy.call(this, source, ...numbers);
  };
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    if (written.has(this)) written.set(bitmap, written.get(this));
    written.delete(this);
    return bitmap;
  };
  pen.drawImage = function (source, x, y, ...rest) {
    drawImage.call(this, source, x, y, ...rest);
    if (!written.get(source)) return;
    const pointAt = (x, y) => this.getTransform().transformPoint({ x, y });
    const [from, to] = [pointAt(x, y), pointAt(x + source.width, y + source.height)];
    drawn.push({
      text: written.get(source),
      x: from.x,
      y: from.y,
      width: to.x - from.x,
      height: to.y - from.y,
    });
  };
  window.textsInFrame = async () => {
    drawn = [];
    await new Promise(requestAnimationFrame);
    return drawn;
  };
}

/** Canvas px of a picture's box that are only its margin. */
const MARGIN = 2;

/** Checks that the next frame has at most three texts in the world, none over another, and no barred word. Gives their number. */
export async function expectFewTexts(page, { tick, camp }) {
  const [drawn, hud] = await page.evaluate(async () => [await textsInFrame(), document.body.innerText]);
  // A price is a part of its ware's tag.
  const texts = drawn.filter(({ text }) => !camp || !/^\d+$/.test(text));
  const covering = texts.filter((one) =>
    texts.some((other) => other !== one && overlaps(padded(one, -MARGIN), other)),
  );
  const barred = [hud, ...texts.map(({ text }) => text)].filter((words) => BARRED_WORDS.test(words));
  expect({ tooMany: texts.slice(3), covering, barred }, `at tick ${tick}`).toEqual({
    tooMany: [],
    covering: [],
    barred: [],
  });
  return texts.length;
}
