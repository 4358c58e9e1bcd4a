// Where an outing starts. Random keys would never reach the later worlds, so some start from a saved game.
import { screenWith, storeSave } from '../../e2e/support/staging';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { adventureFrom } from '../../tests/adventure/arenas';
import { LAIR_STAGE } from '../../tests/support/content';
import { Rehearsal } from '../rehearsal';

/** The game runs by its own clock, and pauses when it loses the focus. */
const IN_REAL_TIME = { automation: '' };

async function open(player, query, hostname = '127.0.0.1') {
  player.hostname = hostname;
  await player.visit({ ...IN_REAL_TIME, ...query });
}

const byLink = (mode, hostname?) => (player, random) =>
  open(player, { mode, seed: random.int(1, 1e6) }, hostname);

const bySave = (gameOf) => async (player, random) => {
  await open(player, { mode: 'none' });
  await storeSave(player, { wins: random.int(0, 6), suspended: [suspend(gameOf(random), 'adventure')] });
  await open(player, {});
  await player.choose('Continue');
};

const laterWorld = (random) => Rehearsal.ofStage(String(random.int(1, 1e6)), random.int(1, LAIR_STAGE)).game;

const richCamp = (random) =>
  Rehearsal.ofCamp(String(random.int(1, 1e6)), random.int(0, LAIR_STAGE - 1), { embers: 1000 }).game;

/** It leaves the page open, so that whatever a game leaves behind can add up. */
const fromMenu = async () => undefined;

/** They are taken in turn. A host on localhost is another site, whose frame has no storage. */
export const ENTRANCES = [
  (player) => open(player, {}),
  fromMenu,
  byLink('2048'),
  byLink('arena', 'localhost'),
  byLink('classic'),
  fromMenu,
  bySave(() => adventureFrom(screenWith('.PE')).game),
  fromMenu,
  bySave(laterWorld),
  bySave(richCamp),
  (player) => open(player, {}, 'localhost'),
  byLink('adventure', 'localhost'),
  fromMenu,
  byLink('2048', 'localhost'),
  byLink('arena'),
  byLink('2048'),
  fromMenu,
];
