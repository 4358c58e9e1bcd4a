import { READABLE } from '../tests/support/sight';
import { textContrasts } from './support/contrast';
import { expect, test } from './support/test';
import { PHONE } from './support/touchPlayer';
import { settle, touchAside, TOURS } from './support/tour';

/** The texts within a selector that the edge of the view cuts. */
function cutOff(within) {
  const view = document.querySelector('.stage').getBoundingClientRect();
  const isInside = ({ left, top, right, bottom }) =>
    left > view.left - 1 && top > view.top - 1 && right < view.right + 1 && bottom < view.bottom + 1;
  return [...document.querySelectorAll(`:is(${within}) :is(h1, h2, p, li, td, .hint)`)]
    .filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !isInside(element.getBoundingClientRect()),
    )
    .map(({ textContent }) => textContent);
}

// Wider than the view, so that a finger has somewhere to touch.
test.use({ ...PHONE, viewport: { width: 1400, height: 720 } });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every text has 4.5:1 contrast, and fits the view for keys and for touch`, async ({
    page,
    player,
  }) => {
    await tour(player, 'tourist', async (caption, within) => {
      await player.press('ShiftRight');
      await settle(player);
      const texts = await textContrasts(page, within);
      expect(texts.length, caption).toBeGreaterThan(0);
      expect
        .soft(
          texts.filter(({ ratio }) => ratio < READABLE),
          caption,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(cutOff, within), caption).toEqual([]);

      await touchAside(player);
      await settle(player);
      expect.soft(await page.evaluate(cutOff, within), `${caption}, by touch`).toEqual([]);
    });
  });
}
