// Where an outing starts. Random keys would never get far into a run, so most start from a saved game.
import { storeSave } from '../../e2e/support/staging';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { allPagesOf } from '../../src/play/almanac';
import * as situations from './situations';

/** The game runs by its own clock, and pauses when it loses the focus. */
const IN_REAL_TIME = { automation: '' };

async function open(player, query, hostname = '127.0.0.1') {
  player.hostname = hostname;
  await player.visit({ ...IN_REAL_TIME, ...query });
}

const byLink = (mode, hostname?) => (player, random) =>
  open(player, { mode, seed: situations.anySeed(random), hero: random.pick(CONTENT.heroes.kinds) }, hostname);

/** Opens the Menu of a player who has these games, and some of the handicaps, heroes and pages. */
async function openWith(player, random, games) {
  await open(player, { mode: 'none' });
  await storeSave(player, {
    wins: random.int(0, 6),
    deeds: Object.fromEntries(CONTENT.heroes.kinds.map((hero) => [hero, random.pick([0, 0.5, 1])])),
    almanac: allPagesOf(CONTENT).flatMap(({ id }) => (random.chance(0.7) ? id : [])),
    suspended: games.map((game, index) => ({ ...suspend(game, 'adventure'), id: String(index) })),
  });
  await open(player, {});
}

/** A continued game opens paused. It is set going, or the monkey might end it unseen. */
const bySave = (gameOf) => async (player, random) => {
  await openWith(player, random, [gameOf(random)]);
  await player.choose('Continue');
  await player.choose('Keep playing');
};

const byEndOf = (gameOf) => async (player, random) => {
  await bySave(gameOf)(player, random);
  await player.hold(['KeyD'], seconds(0.1));
  await player.step(seconds(60));
};

const byFullSave = (row) => async (player, random) => {
  await openWith(player, random, range(SAVE_FORMAT.games.capacity).map(situations.besideExit));
  await player.choose(row);
};

/** It leaves the page open, so that whatever a game leaves behind can add up. */
const fromMenu = async () => undefined;

/**
 * They are taken in turn, and the first five lead to all the main screens.
 * A host on localhost is another site, whose frame has no storage.
 */
export const STARTS = [
  (player) => open(player, {}),
  fromMenu,
  byLink('2048'),
  byLink('arena', 'localhost'),
  byLink('classic'),
  byLink('adventure', 'localhost'),
  fromMenu,
  bySave(situations.atWare),
  bySave(situations.boonChoice),
  bySave(situations.talk),
  bySave(situations.vault),
  bySave(situations.ambush),
  bySave(situations.finale('guardian')),
  bySave(situations.serpentsEntrance),
  byEndOf(situations.serpentsDeath),
  byEndOf(situations.lastBreath),
  byFullSave('Unfinished'),
  byFullSave('Play'),
  byLink('daily'),
  byLink('endless'),
  fromMenu,
  bySave(situations.besideExit),
  bySave(situations.anySideRoom),
  bySave(situations.finale('chase')),
  bySave(situations.laterWorld),
  fromMenu,
  (player) => open(player, {}, 'localhost'),
  byLink('2048', 'localhost'),
  byLink('arena'),
  fromMenu,
];
