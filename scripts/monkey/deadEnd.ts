import type { Observation } from './observe';

/** Rows that a player who wants out would take, the most direct first. */
const WAYS_OUT = [/^(Menu|Quit|Leave it)$/, /^End the game$/, /^(End this game|Stop watching)$/];

/** Tried in turn where no row leads out. */
const LEAVING_KEYS = ['Escape', 'KeyQ', 'Escape', 'Enter'];

const MOST_PRESSES = 40;

/** Leads to a Menu that heeds the keys, by keys alone, or throws. `look` tells what is on screen. */
export async function goHome(player, observe: () => Promise<Observation>) {
  await player.holdOnly([]);
  const places = new Set();
  for (let presses = 0, tries = 0; presses < MOST_PRESSES; presses++) {
    const { scene, place, rows, selected } = await observe();
    places.add(place);
    if (place === 'Menu') {
      await player.press('ArrowDown');
      if ((await observe()).selected !== selected) return;
    }
    const row = WAYS_OUT.map((way) => rows.findLastIndex((words) => way.test(words))).find((it) => it >= 0);
    if (scene === 'Loading') await player.step(0);
    else if (row === undefined) await player.press(LEAVING_KEYS[tries++ % LEAVING_KEYS.length]);
    else await player.press(row === selected ? 'Enter' : 'ArrowDown');
  }
  throw new Error(
    `A dead end: ${MOST_PRESSES} keys led to no working Menu, through ${[...places].join(', ')}`,
  );
}
