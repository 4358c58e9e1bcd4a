import { expect, test } from 'vitest';
import { Rehearsal } from '../../scripts/rehearsal';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { guide, isFinaleOpen, questsOf } from '../../src/engine/simulation/quests';
import { enterTile } from '../../src/engine/simulation/streaming';
import { Camera } from '../../src/objects/camera';
import { QuestMarker } from '../../src/objects/words/questMarker';
import { allPagesOf } from '../../src/play/almanac';
import { questLines } from '../../src/ui/hud/questList';
import { LAIR_STAGE, reloaded } from '../support/content';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { BARRED_WORDS } from '../support/sight';
import { speechesIn } from '../villagers/village';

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
  expect(texts.filter((text) => BARRED_WORDS.test(text))).toEqual([]);
});

test("the lair's goal is one line with no share done, as the serpent's bar tells that", () => {
  const lair = stageOf(0, LAIR_STAGE);
  expect(questLines(lair).map(({ text, tally }) => [text, tally])).toEqual([
    [`Defeat ${lair.state.boss.name}`, undefined],
  ]);
});

test("each beacon stands at a place with a name of its own, which ends in a word of its biome's", () => {
  const { game } = Rehearsal.ofWorldWith('catalogue', ({ goal }) => goal.kind === 'beacons');
  const labels = questsOf(game)[0].parts.map(({ label }) => label);
  const { places } = CONTENT.biomes.get(game.world.biome);
  expect(new Set(labels).size).toBe(3);
  for (const label of labels)
    expect(label).toMatch(new RegExp(`^beacon at [A-Z][\\w ]+ (${places.join('|')})$`));
  expect(questsOf(reloaded(game))[0].parts.map(({ label }) => label)).toEqual(labels);
});

test('the map knows the tiles that were entered, through a save too', () => {
  const game = stageOf(0, 0);
  for (const index of [1, 0, 1]) enterTile(game, game.navMap.tile(index));
  expect(reloaded(game).state.explored).toEqual([0, 1]);
});

test('the marker shows the way through a whole world, to its lever as to its goal', () => {
  const rehearsal = Rehearsal.ofWorldWith('catalogue', ({ goal }) => goal.kind === 'beacons');
  const { game } = rehearsal;
  const marker = new QuestMarker(game);
  const shownFor = new Map();
  rehearsal.autopilotUntil(({ state }) => {
    if (state.tick % seconds(1) === 0 && guide(game)) {
      const marks = [];
      const labels = { put: (figure) => marks.push(figure), add: () => undefined };
      const { action } = guide(game).goal;
      marker.draw({ view: new Camera(game).view(1), labels, time: state.tick });
      shownFor.set(action, (shownFor.get(action) ?? true) && marks.length === 1);
    }
    return isFinaleOpen(game);
  });
  expect(Object.fromEntries(shownFor)).toEqual({ operate: true, reach: true });
});
