import { wcagContrast } from 'culori';
import { READABLE } from '../../tests/support/sight';
import { Pixels, quantile } from './pixels';

/** The share of a text that may fall short, as where a star lies behind it. */
const STRAYS = 0.05;

/** A pixel is in the heart of a stroke if it is covered this fully, next to the text's best. */
const SOLID = 0.97;

/** A text that shows less than this is covered or scrolled away. */
const FAINTEST = 0.05;

const MARKER = { r: 1, g: 0, b: 1 };

/**
 * The visible texts, within a selector, that stand under 4.5:1 against what is really behind them. It compares
 * screenshots with the letters and without, so veils, gradients, outlines and the canvas all count.
 * The window must be about 1280×720 or more: smaller letters have no solid pixel.
 */
export async function lowContrastTexts(page, within = 'body') {
  return (await textContrasts(page, within)).filter(({ ratio }) => ratio < READABLE);
}

export async function textContrasts(page, within = 'body') {
  await page.evaluate(holdFrames);
  const devtools = await page.context().newCDPSession(page);
  const lettered = async (fill?: string) => {
    await page.evaluate(pose, fill);
    return Pixels.ofPage(devtools);
  };
  const [shown, bare, marked] = [await lettered(), await lettered('transparent'), await lettered('#f0f')];
  const texts = await page.evaluate(findTexts, within);
  await page.evaluate(() => window.release());
  await devtools.detach();

  return texts.flatMap(({ text, boxes }) => {
    const points = boxes
      .flatMap((box) => [...shown.pointsIn(box)])
      .map(({ x, y }) => ({ x, y, cover: coverOf(bare.at(x, y), marked.at(x, y)) }));
    const fullest = points.reduce((most, { cover }) => Math.max(most, cover), 0);
    if (fullest < FAINTEST) return [];
    const ratios = points
      .filter(({ cover }) => cover >= fullest * SOLID)
      .map(({ x, y }) => wcagContrast(shown.at(x, y), bare.at(x, y)));
    return [{ text, ratio: quantile(ratios, STRAYS) }];
  });
}

/** How far a pixel went toward the marker's colour, from 0 to 1. */
function coverOf(bare, marked) {
  const gap = (one, other) => Math.hypot(one.r - other.r, one.g - other.g, one.b - other.b);
  return gap(bare, marked) / (gap(bare, MARKER) || 1);
}

/** Stops the game's frames, so that every screenshot has the same world behind it. */
async function holdFrames() {
  const request = window.requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => -held.push(callback);
  window.posing = { style: document.head.appendChild(document.createElement('style')), stopped: [] };
  window.release = () => {
    posing.style.remove();
    for (const animation of posing.stopped) animation.play();
    window.requestAnimationFrame = request;
    for (const callback of held) request(callback);
  };
  await new Promise((resolve) => request(resolve));
  await document.fonts.ready;
}

/** Gives all letters a colour, hides the caret, and ends each animation or, if it has no end, takes it off. */
function pose(fill) {
  const letters = fill ? `-webkit-text-fill-color: ${fill} !important` : '';
  posing.style.textContent = `* { caret-color: transparent !important; ${letters} }`;
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) {
      animation.finish();
    } else {
      animation.cancel();
      posing.stopped.push(animation);
    }
  }
}

function findTexts(within) {
  const elements = [...document.querySelectorAll(`${within}, :is(${within}) *`)];
  const fields = elements
    .filter((element) => element.matches('input, textarea') && element.value)
    .map((field) => ({ text: field.value, boxes: [field.getBoundingClientRect().toJSON()] }));
  const nodes = elements
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    .map((node) => {
      const range = new Range();
      range.selectNode(node);
      return { text: node.data.trim(), boxes: [...range.getClientRects()].map((box) => box.toJSON()) };
    });
  return [...fields, ...nodes];
}
