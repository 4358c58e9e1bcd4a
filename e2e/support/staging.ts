import { BLOCK, TILE_ROWS, VIEW } from '../../src/core/units';
import { NEW_SAVE } from '../../src/storage/format';
import { SAVE_KEY } from '../../src/storage/saveFile';
import { suspend } from '../../src/storage/suspend';

/** One screen with this on its floor, in the letters of a drawn level. Unless it has an exit, one is put behind a wall. */
export function screenWith(floor) {
  const row = (text, filling) => text.padEnd(VIEW.width / BLOCK, filling);
  return [
    ...Array(TILE_ROWS - 4).fill(row('', '.')),
    `${row(floor, '.').slice(0, -2)}#${floor.includes('E') ? '#' : 'E'}`,
    ...Array(3).fill(row('', '#')),
  ].join('\n');
}

/** Opens the Menu as a player who has stored this. */
export async function openWithSave(player, fields) {
  await player.open({ mode: 'none' });
  const text = JSON.stringify({ ...NEW_SAVE, introSeen: true, ...fields });
  await player.page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
  await player.open();
}

/** Takes up a game that was set up in Node, by way of the Menu's Continue. */
export async function continueGame(player, game) {
  await openWithSave(player, { suspended: suspend(game, 'adventure') });
  await player.choose('Continue');
  return player.step(0);
}
