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

/** The text of the save, as it is stored now. */
export function storedSave({ frame }) {
  return frame.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
}

/** What a browser's storage holds for a player who has seen the Intro, and has these fields in the save. */
export function saveItem(fields) {
  return { name: SAVE_KEY, value: JSON.stringify({ ...NEW_SAVE, introSeen: true, ...fields }) };
}

export function storeSave({ frame }, fields) {
  return frame.evaluate(({ name, value }) => localStorage.setItem(name, value), saveItem(fields));
}

/** Opens the Menu as a player who has stored this. */
export async function openWithSave(player, fields) {
  await player.open({ mode: 'none' });
  await storeSave(player, fields);
  await player.open();
}

/** Takes up a game that was set up in Node, by way of the Menu's Continue. */
export async function continueGame(player, game) {
  await openWithSave(player, { suspended: suspend(game, 'adventure') });
  await player.choose('Continue');
  return player.step(0);
}

/** Imports a file from the Records, which have to be open. */
export async function importFile(player, name, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.choose('Import')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}
