import { randomUUID } from 'node:crypto';
import { Rehearsal } from '../../scripts/rehearsal';
import { SAVE_FORMAT } from '../../src/content/saves';
import { seconds } from '../../src/engine/core/units';
import { planOf } from '../../src/engine/simulation/chatter';
import { employers } from '../../src/engine/simulation/errands';
import { teleport } from '../../src/engine/simulation/safeGround';
import { SAVE_KEY } from '../../src/platform/storage/saveFile';
import { suspend } from '../../src/platform/storage/suspendedGame';

export { screenWith } from '../../tests/support/screen';

/** The seeds whose worlds other tests make too. */
export const SAMPLES = 'catalogue';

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
export async function openWithSave(player, fields, query = {}) {
  const storeOnce = ({ name, value, token }) => {
    if (sessionStorage.getItem(token)) return;
    sessionStorage.setItem(token, 'stored');
    localStorage.setItem(name, value);
  };
  await player.page.addInitScript(storeOnce, { ...saveItem(fields), token: randomUUID() });
  await player.openMenu(query);
}

/** Takes up a game that was set up in Node, by way of the Menu's Continue. */
export async function continueGame(player, game, query = {}) {
  await openWithSave(player, { suspended: [suspend(game, game.mode)] }, query);
  await player.choose('Continue');
  return player.step(0);
}

/** Imports a file from the Records, which have to be open. */
export async function importFile(player, name, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.choose('Import')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}

/** Stands the player at a place, with no enemy about but those of the quests and errands. */
function standAt(rehearsal: Rehearsal, place) {
  const { game } = rehearsal;
  game.state.enemies = game.state.enemies.filter(({ name }) =>
    JSON.stringify([game.world.quests, game.world.errands]).includes(name),
  );
  game.state.triggersFired.fill(true);
  teleport(game, game.state.player, place);
  rehearsal.hold([], seconds(1));
  return game;
}

/** The first of the sample worlds that has a kind of side room, with the player stood in that. */
export function inSideRoom(kind: string) {
  const rehearsal = Rehearsal.ofWorldWith(SAMPLES, ({ rooms }) => rooms.some((it) => it.kind === kind));
  const room = rehearsal.game.state.rooms.find((it) => it.kind === kind);
  return { game: standAt(rehearsal, room.place), room };
}

/** The plan of a villager who stays put, and has an errand to give. */
export function employerIn(game) {
  return planOf(game, employers(game)[0]);
}

/** A seed's first world with the player stood beside that villager. */
export function besideVillager(seed) {
  const rehearsal = Rehearsal.ofStage(seed, 0);
  return standAt(rehearsal, employerIn(rehearsal.game).home);
}
