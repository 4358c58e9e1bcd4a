import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { blocksBetween, contains, footOf, isSamePlace, type Place } from '../../src/engine/core/geometry';
import { at, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { placeMover } from '../../src/engine/physics/movement';
import { createGame } from '../../src/engine/simulation/newGame';
import { sendBack } from '../../src/engine/simulation/player';
import type { Fact, RoutedWorld, World } from '../../src/engine/world';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { Play } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { speechesIn } from './village';

const gameOf = (seed: string) => range(3).map((stage) => sharedWorld(seed, 'adventure', stage));
const GAMES = range(2).map(sampleSeed).map(gameOf);
const WORLDS = GAMES.flat().map((routed) => ({
  ...routed,
  label: `${routed.world.seed}, world ${routed.world.stage + 1}`,
}));

const freeIn = ({ villagers }: World) => villagers.filter(({ script }) => script[0].kind !== 'captive');
const speechesOf = ({ villagers }: World) => villagers.flatMap(({ talk }) => speechesIn(talk));

/** The word that gives away each kind of hint, and whether such a thing is really there. */
const CLAIMS: Record<Fact['about'], [RegExp, (world: World, place: Place, text: string) => boolean]> = {
  secret: [
    /wall/,
    ({ secrets }, place) =>
      secrets.some(({ cracks }) =>
        cracks.some(({ column, row }) => row === place.row && Math.abs(column - place.column) === 1),
      ),
  ],
  lever: [/lever/, (world, place) => isTriggerAt(world, place, 'lever', 'openGate')],
  plate: [/plate/, (world, place) => isTriggerAt(world, place, 'plate', 'openGate')],
  ambush: [/ambush|in wait/, (world, place) => isTriggerAt(world, place, 'area', 'ambush')],
  item: [
    /parcel/,
    ({ items, quests }, place, text) =>
      items.some(
        ({ name, home }) =>
          text.includes(name) &&
          isSamePlace(home, place) &&
          quests.some((quest) => quest.items?.includes(name)),
      ),
  ],
  elite: [
    /elite/,
    ({ enemies }, place, text) =>
      enemies.some(({ name, home, elite }) => elite && text.includes(name) && isSamePlace(home, place)),
  ],
  room: [
    /You will find/,
    ({ rooms }, place, text) =>
      rooms.some(
        (room) =>
          isSamePlace(room.place, place) && text.includes(CONTENT.rooms.get(room.kind).title.toLowerCase()),
      ),
  ],
};

function isTriggerAt({ triggers }: World, place: Place, by: string, kind: string) {
  return triggers.some(
    (it) => it.by === by && contains(it.area, place) && it.script.some(({ deed }) => deed.kind === kind),
  );
}

/** A game with no enemies or scenes, and the player set down somewhere. */
function visit({ world, leaps }: RoutedWorld, place: Place) {
  const play = new Play(
    createGame(CONTENT, { world: { ...world, enemies: [], triggers: [], quests: [] }, leaps }, 'adventure'),
  );
  placeMover(play.player, footOf(place));
  return play.wait(2);
}

describe.each(WORLDS)('$label', (routed) => {
  const { world } = routed;

  test('has four or five free villagers, two of them with an errand, and few bytes of talk', () => {
    expect([4, 5]).toContain(freeIn(world).length);
    expect(
      world.villagers.filter(({ talk }) => talk.replies?.some(({ favour }) => favour?.kind === 'errand')),
    ).toHaveLength(2);
    expect(JSON.stringify(world.villagers).length).toBeLessThan(5000);
    expect(speechesOf(world).filter(({ text }) => /[[\]|]|undefined/.test(text))).toEqual([]);
  });

  test('has a greeter on the first screen', () => {
    expect(blocksBetween(at(freeIn(world), 0).home, world.tiles[0].start)).toBeLessThan(26);
  });

  test('has only true hints', () => {
    const hints = world.villagers.flatMap(({ talk, home }) =>
      speechesIn(talk).flatMap(({ text, fact }) => (fact ? { text, home, ...fact } : [])),
    );
    expect(hints).toHaveLength(freeIn(world).length - world.errands.length);
    for (const { text, about, place, home } of hints) {
      const [giveaway, isThere] = CLAIMS[about];
      const [across, down] = [place.column - home.column, place.row - home.row];
      const ways = {
        'off to the left': -across,
        'off to the right': across,
        'up above': -down,
        'down below': down,
      };
      expect(text).toMatch(giveaway);
      for (const [way, blocks] of Object.entries(ways))
        expect([text.includes(way), text.includes(`far ${way}`)], text).toEqual([blocks > 6, blocks > 48]);
      expect(isThere(world, place, text), text).toBe(true);
    }
  });

  test('has talks that confirming alone brings to an end, at no cost', () => {
    for (const { home } of world.villagers) {
      const play = visit(routed, home);
      const bag = (['bomb', 'blaster', 'potion'] as const).map((kind) => ({ kind, count: 9 }));
      Object.assign(play.player, { bag: structuredClone(bag), held: play.state.items[0] });
      play.state.items = [];
      expect(play.tap('use').state.interlude?.kind).toBe('dialogue');
      for (let presses = 0; presses < 200 && play.state.interlude; presses++) play.tap('confirm');
      expect(play.state.interlude).toBeNull();
      expect(play.player.bag).toEqual(bag);
      expect(play.player.held).not.toBeNull();
    }
  });

  test('has guides who get there, and home again', () => {
    world.villagers.forEach(({ talk, home }, index) => {
      for (const { favour } of speechesIn(talk).flatMap(({ replies = [] }) => replies)) {
        if (favour?.kind !== 'lead') continue;
        const play = visit(routed, favour.place);
        const guide = at(play.state.villagers, index);
        guide.leading = { to: favour.place, ticks: 0 };
        play.holdUntil([], () => guide.doing === 'point');
        expect(guide.safeGround).toEqual(favour.place);
        sendBack(play.game, world.finale.start);
        play.wait(seconds(1)).state.loadedTiles = world.tiles.map((tile) => tile.index);
        guide.leading = null;
        play.holdUntil([], () => isSamePlace(guide.safeGround, home), seconds(60));
      }
    });
  });

  test('opens with no cut-scene', () => {
    expect(new Play(createGame(CONTENT, routed, 'adventure')).wait(seconds(4)).state.interlude).toBeNull();
  });
});

test('no calling and no chat comes twice in a game, even with captives', () => {
  const hasCage = (seed: string) =>
    range(3).some((stage) => itineraryOf(CONTENT, seed, stage).rooms.some(({ kind }) => kind === 'cage'));
  const caged = range(20).map(sampleSeed).filter(hasCage).slice(0, 3);
  expect(caged).toHaveLength(3);
  for (const game of [...GAMES, ...caged.map(gameOf)]) {
    const villagers = game.flatMap(({ world }) => world.villagers);
    const heard = villagers.flatMap(({ calling, chat }) => [calling, ...(chat?.slice(0, 1) ?? [])]);
    expect(heard).toEqual([...new Set(heard)]);
  }
});
