import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { range } from '../../src/engine/core/lists';
import { createGame } from '../../src/engine/simulation/newGame';
import { enterTile } from '../../src/engine/simulation/streaming';
import { allPagesOf } from '../../src/play/almanac';
import { questLines } from '../../src/ui/hud/questList';
import { LAIR_STAGE, reloaded } from '../support/content';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { speechesIn } from '../villagers/village';

/** A level editor's words. */
const BARRED = /\btiles?\b|\bsquares?\b|\b0%|\*|debug/i;

const stageOf = (index, stage) =>
  createGame(CONTENT, sharedWorld(sampleSeed(index), 'adventure', stage), 'adventure');

test("the Intro, the worlds, the lair and the almanac speak in a player's words", () => {
  const games = range(2).flatMap((index) => range(LAIR_STAGE + 1).map((stage) => stageOf(index, stage)));
  const texts = [...games, createGame(CONTENT, introWorld(), 'intro')].flatMap((game) => [
    ...questLines(game).flatMap(({ text, tally = '' }) => [text, tally]),
    ...game.world.lessons.map(({ text }) => text),
    ...game.world.villagers.flatMap(({ talk, chat = [] }) => [
      ...chat,
      ...speechesIn(talk).flatMap(({ text, replies = [] }) => [text, ...replies.map((it) => it.text)]),
    ]),
  ]);
  texts.push(...allPagesOf(CONTENT).flatMap(({ title, text }) => [title, text].flat()));
  expect(texts.length).toBeGreaterThan(300);
  expect(texts.filter((text) => BARRED.test(text))).toEqual([]);
});

test("the lair's goal is one line with no share done, as the serpent's bar tells that", () => {
  const lair = stageOf(0, LAIR_STAGE);
  expect(questLines(lair).map(({ text, tally }) => [text, tally])).toEqual([
    [`Defeat ${lair.state.boss.name}`, undefined],
  ]);
});

test('the map knows the tiles that were entered, through a save too', () => {
  const game = stageOf(0, 0);
  for (const index of [1, 0, 1]) enterTile(game, game.navMap.tile(index));
  expect(reloaded(game).state.explored).toEqual([0, 1]);
});
