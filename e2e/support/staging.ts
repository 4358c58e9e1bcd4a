import { randomUUID } from 'node:crypto';
import { Rehearsal } from '../../scripts/rehearsal';
import { SAVE_FORMAT } from '../../src/content/saves';
import { seconds } from '../../src/engine/core/units';
import { teleport } from '../../src/engine/simulation/safeGround';
import { SAVE_KEY } from '../../src/platform/storage/saveFile';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { screenWith } from '../../tests/support/screen';

export { screenWith } from '../../tests/support/screen';

/** The text of the save, as it is stored now. */
export function storedSave({ frame }) {
  return frame.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
}

/** What a browser's storage holds for a player who has seen the Intro, and has these fields in the save. */
export function saveItem(fields) {
  return {
    name: SAVE_KEY,
    value: SAVE_FORMAT.stringify({ ...SAVE_FORMAT.fresh, introSeen: true, ...fields }),
  };
}

export function storeSave({ frame }, fields) {
  return frame.evaluate(({ name, value }) => localStorage.setItem(name, value), saveItem(fields));
}

/** Opens the Menu as a player who has stored this. */
export async function openWithSave(player, fields) {
  const storeOnce = ({ name, value, token }) => {
    if (sessionStorage.getItem(token)) return;
    sessionStorage.setItem(token, 'stored');
    localStorage.setItem(name, value);
  };
  await player.page.addInitScript(storeOnce, { ...saveItem(fields), token: randomUUID() });
  await player.openMenu();
}

/** Takes up a game that was set up in Node, by way of the Menu's Continue. */
export async function continueGame(player, game) {
  await openWithSave(player, { suspended: [suspend(game, game.mode)] });
  await player.choose('Continue');
  return player.step(0);
}

/** Imports a file from the Records, which have to be open. */
export async function importFile(player, name, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.choose('Import')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}

/** A seed's first world with the player stood at a place, and no enemy about but those of its quests. */
export function standingAt(seed, placeIn) {
  const rehearsal = Rehearsal.ofStage(seed, 0);
  const { game } = rehearsal;
  game.state.enemies = game.state.enemies.filter(({ name }) =>
    JSON.stringify(game.world.quests).includes(name),
  );
  game.state.triggersFired.fill(true);
  teleport(game, game.state.player, placeIn(game));
  rehearsal.hold([], seconds(1));
  return game;
}

/** A seed's first world with the player stood beside a villager. */
export function besideVillager(seed) {
  const game = standingAt(seed, ({ state }) => state.villagers[0].home);
  teleport(game, game.state.player, game.state.villagers[0].safeGround);
  return game;
}
