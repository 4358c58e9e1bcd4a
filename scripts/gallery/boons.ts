import { CONTENT } from '../../src/content/content';
import { addPainters } from './creatures';
import type { Shot, Studio } from './studio';

/** The emblem of every boon that is offered, family by family. */
export function boons(studio: Studio) {
  const offered = CONTENT.boons.all
    .filter(({ isRetired }) => !isRetired)
    .sort((one, other) => one.family.localeCompare(other.family));
  return studio.visit(async ({ page }) => {
    await addPainters(page);
    const images = await page.evaluate(
      (kinds) => kinds.map((kind) => window.emblazon(kind)),
      offered.map(({ kind }) => kind),
    );
    return offered.map(({ family, title }, index): Shot => ({
      caption: `${title} (${family})`,
      type: 'png',
      image: Buffer.from(images[index], 'base64'),
    }));
  });
}
