import { counted } from '../../engine/core/text';
import { goalAt } from '../../engine/simulation/goal';
import { defineQuest } from '../../generation/world/recipes';

/** Of the lanterns that lie ahead of whoever asks. */
const SHARE = 0.5;

/** An errand: so many of the world's lanterns, whichever they are. */
export const lamplighting = defineQuest({
  kind: 'lamplighting',
  subjects: ['count'],
  wording: () => ({ before: 'Light ', after: '' }),
  parts({ state: { lit, player } }, { count }) {
    const goal = lit.length >= count ? null : goalAt('light', player.safeGround);
    return [{ label: counted(Math.max(0, count - lit.length), 'more lantern'), goal }];
  },
  stops: () => [],
  plea: ({ count }) => `I [walk home|take the night post] this way, and I want ${count} lanterns lit.`,

  planErrand({ furnishings: { highLines } }, ahead) {
    const lines = highLines.map(({ from, lanterns }) => ({ ...from, size: lanterns.length }));
    return { count: Math.ceil(SHARE * ahead(lines).reduce((sum, { size }) => sum + size, 0)) };
  },
});
