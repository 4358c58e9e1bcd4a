import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { seconds, VIEW } from '../../src/engine/core/units';
import { TwistView } from '../../src/objects/twistView';
import { lingering } from '../run/staging';

const NEVER_ALONE = CONTENT.handicaps.findIndex(({ title }) => title === 'Never alone') + 1;

/** How many serpents a view shows that is made shortly before the first attack. */
function huntersUnder(options) {
  const { game } = lingering(options).wait(seconds(2));
  const keys = [];
  const sprites = { put: ({ key }) => keys.push(key) };
  new TwistView(null, game, LOOKS).draw({ game, sprites, view: { x: 0, y: 0, ...VIEW }, time: 0 });
  return keys.filter((key) => key.startsWith('hunter head')).length;
}

test.each([
  [{ handicap: NEVER_ALONE - 1 }, 0],
  [{ handicap: NEVER_ALONE }, 1],
  [{ twist: 'hunted' }, 1],
  [{ twist: 'hunted', handicap: NEVER_ALONE }, 1],
])('under %o, a new view shows %i of the serpent as it arrives', (options, count) => {
  expect(huntersUnder(options)).toBe(count);
});
