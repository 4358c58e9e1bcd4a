import { expect } from '@playwright/test';

/** Runs in the page. Gives the middle and the width of every text, in tens of the view's own pixels. */
export function textBoxes() {
  const overlay = document.querySelector('.overlay');
  const unit = overlay.getBoundingClientRect().width / 128;
  const walker = document.createTreeWalker(overlay, NodeFilter.SHOW_TEXT);
  const boxes = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { x, y, width, height } = range.getBoundingClientRect();
    const place = [x + width / 2, y + height / 2, width].map((length) => length / unit);
    if (width > 0) boxes.push({ text: walker.currentNode.data, place });
  }
  return boxes;
}

/** Matches the same texts, each within five pixels. */
export function tolerant(boxes) {
  return boxes.map(({ text, place }) => ({ text, place: place.map((length) => expect.closeTo(length, 0)) }));
}
