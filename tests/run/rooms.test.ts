import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { lanternsLeft } from '../../src/content/rooms/lanternRace';
import { DIRECTION_ACTIONS } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { linkFrom, linkLantern } from '../../src/engine/simulation/chain';
import { woundEnemy, woundPlayer } from '../../src/engine/simulation/damage';
import { dealAtHand } from '../../src/engine/simulation/deals';
import { interactionAt } from '../../src/engine/simulation/interactions';
import { SETTLE_TICKS } from '../../src/engine/simulation/interludes';
import { lanternsOf } from '../../src/engine/simulation/lanterns';
import { createGame } from '../../src/engine/simulation/newGame';
import { healthOf } from '../../src/engine/simulation/stats';
import { unfurnished } from '../../src/engine/world';
import { solveLock } from '../../src/games/2048/rules/numberLock';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { Namer } from '../../src/generation/world/names';
import { hall } from '../adventure/arenas';
import { lanternsOver, takeOff } from '../chain/staging';
import { ADVENTURE_WORLDS, reloaded } from '../support/content';
import { placeOf, placesOf, Play, worldFrom } from '../support/level';
import { expectBetween, mean } from '../support/measure';
import { actInTick } from '../support/powers';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { offersOf, standAt, take, toCamp } from './staging';

const PURSE = 1000;

const DRAWINGS = {
  lanternRace: lanternsOver('.P'.padEnd(40, '.'), 3),
  hiddenShop: '....######### ...P######### #############',
};

/** A room as the generator plans it, in a drawn level, with the player at it. */
function atRoom(kind, seed = 'room') {
  const drawing = DRAWINGS[kind] ?? hall(`.....P${'.'.repeat(60)}`);
  const place = placeOf(drawing, 'P');
  const site = { place, area: { column: place.column + 1, row: place.row, columns: 8, rows: 1 } };
  const lanterns = placesOf(drawing, 'o').map((it) => ({ ...it, needsDash: false }));
  const draft = {
    content: CONTENT,
    setting: { seed, stage: 0 },
    stage: CONTENT.campaign[0],
    roster: { enemies: [{ type: CONTENT.species.get('walks+lunges') }] },
    namer: new Namer(stream(seed, 'names'), []),
    enemies: [],
    furnishings: { ...unfurnished(), highLines: [{ from: place, lanterns }] },
  };
  const plan = CONTENT.rooms.get(kind).plan(draft, site, stream(seed));
  const rooms = [{ kind, ...site, prizes: [], foes: [], wares: [], ...plan }];
  const { world, leaps } = worldFrom(drawing, { seed, furnishings: { ...draft.furnishings, rooms } });
  const play = new Play(
    createGame(CONTENT, { world: { ...world, enemies: draft.enemies }, leaps }, 'adventure'),
  );
  play.state.run.embers = PURSE;
  return { play: play.wait(2), room: play.state.rooms[0] };
}

const pickBoon = (play) => play.wait(SETTLE_TICKS).tap('confirm');
const slay = (play, enemy) => actInTick(play, () => woundEnemy(play.game, enemy, enemy.hp, 1));
const gainOf = ({ state }) => state.run.embers - PURSE;

/** It asks nothing more and gives nothing more, even after a reload. */
function expectSpent(play, room) {
  for (const each of [play, new Play(reloaded(play.game))]) {
    const holdings = () => structuredClone([each.state.run, each.player.boons, each.state.offers.length]);
    const before = holdings();
    expect(dealAtHand(standAt(each, room).game)?.room).toBeUndefined();
    each.tap('use').wait(seconds(1));
    expect([holdings(), each.state.interlude, each.state.rooms[0].phase]).toEqual([before, null, 'over']);
  }
}

test.each(CONTENT.rooms.all)(
  'the $kind shows its price and its prize, and takes nothing unasked',
  ({ kind, title }) => {
    const { play, room } = atRoom(kind);
    const before = structuredClone(play.state.run);
    expect(dealAtHand(play.wait(seconds(1)).game)).toMatchObject({
      title,
      price: expect.stringMatching(/\w/),
      text: [expect.stringMatching(/^Prize: \w/)],
      refusal: undefined,
    });
    expect([play.tap('attack').tap('confirm').state.run, room.phase]).toEqual([before, 'waiting']);
  },
);

test('the vault gives a boon for its puzzle', () => {
  const { play, room } = atRoom('lockedVault');
  play.tap('use').wait(SETTLE_TICKS);
  for (const direction of solveLock(room.lock)) play.tap(DIRECTION_ACTIONS[direction]);
  expect(pickBoon(play.wait(seconds(1))).player.boons).toHaveLength(1);
  expectSpent(play, room);
});

describe('the altar', () => {
  test('gives a boon for a point of health, which no camp gives back', () => {
    const { play, room } = atRoom('altar');
    expect(pickBoon(play.tap('use')).player.boons).toHaveLength(1);
    expectSpent(play, room);
    play.player.boons = [];
    expect(healthOf(toCamp(play).game)).toBe(play.game.rules.health - 1);
  });

  test('refuses one who has two points left', () => {
    const { play } = atRoom('altar');
    play.state.run.health = 2;
    expect(play.tap('use').state).toMatchObject({ interlude: null, run: { health: 2 } });
    expect(play.eventsOf('refusal')).toHaveLength(1);
  });
});

test('the cursed chest gives a boon, and doubles wounds until the links that it names are made', () => {
  const { play, room } = atRoom('cursedChest');
  const links = Number(/\d+/.exec(dealAtHand(play.game).price));
  expect(pickBoon(play.tap('use')).player.boons).toHaveLength(1);
  play.player.boons = [];
  const link = (index) => actInTick(play, () => linkFrom(play.game, `foe ${index}`, play.player.body.center));
  const wound = () => {
    play.player.wounds = 0;
    woundPlayer(play.game, 1, 1);
    return play.player.wounds;
  };

  range(links - 1).forEach(link);
  expect(wound()).toBe(2);
  link(links);
  expect(wound()).toBe(1);
  expectSpent(play.wait(seconds(2)), room);
});

describe('the idol', () => {
  test('pays at once, and for a while the roof falls on one who stands still', () => {
    const { play, room } = atRoom('idol');
    play.state.run.health = 99;
    expect(gainOf(play.tap('attack').tap('use'))).toBe(room.prizes[0].prize.count);
    play.holdUntil([], () => room.phase === 'over' && play.state.shots.length === 0, seconds(15));
    expect(play.state.tally.damageTaken).toBeGreaterThan(0);
    expectSpent(play, room);
  });

  test('keeps its roof up until one who has just restarted stirs', () => {
    const { play, room } = atRoom('idol');
    play.player.sheltered = true;
    expect([play.tap('use').wait(seconds(10)).player.sheltered, room.phase]).toEqual([true, 'running']);
    expect(play.tap('attack').wait(seconds(3)).state.tally.damageTaken).toBeGreaterThan(0);
  });

  test('spares one who keeps moving', () => {
    const { play, room } = atRoom('idol');
    play.tap('use').holdUntil('right', () => room.phase === 'over');
    expect([play.eventsOf('shoot').length > 3, play.state.tally.damageTaken]).toEqual([true, 0]);
  });
});

test('the cage opens when its last guard dies, and its villager comes to the next camp', () => {
  const { play, room } = atRoom('cage');
  const [{ name }] = play.game.world.villagers;
  expect(dealAtHand(play.game).price).toContain(`${play.state.enemies.length} guards`);
  while (play.state.enemies.length > 0) {
    expect([play.state.run.guests, play.state.villagers[0].doing]).toEqual([[], 'captive']);
    slay(play, play.state.enemies[0]);
  }
  expect(play.wait(seconds(2)).state.run.guests).toMatchObject([{ name }]);
  expect([room.phase, play.state.villagers[0].doing]).toEqual(['over', 'rest']);
  expect(toCamp(play).state.villagers[0].name).toBe(name);
});

test('the den lets loose as many as it says, in waves, and lays out a weapon when all are dead', () => {
  const { play, room } = atRoom('den');
  const count = Number(/\d+/.exec(dealAtHand(play.game).price));
  expect(play.state.enemies).toEqual([]);
  expectBetween(play.tap('use').state.enemies.length, 1, count - 1);
  while (play.state.enemies.length > 0) {
    expect(play.state.offers).toEqual([]);
    slay(play, play.state.enemies[0]);
  }
  expect([play.state.tally.kills, play.state.offers.length]).toEqual([count, 1]);
  expect(take(play, play.state.offers[0]).player.weapon).toEqual(room.prizes[0].weapon);
  expectSpent(play.wait(seconds(2)), room);
});

describe('the gambler', () => {
  /** Tosses until there is no more to toss for, with a reload before each if that is asked. */
  function gamble(seed, reloads = false) {
    let { play } = atRoom('gambler', seed);
    const stakes = [];
    while (dealAtHand(play.game)) {
      if (reloads) play = new Play(reloaded(play.game)).wait(2);
      stakes.push(dealAtHand(play.game).embers);
      play.tap('use');
    }
    return { play, stakes, lives: play.state.run.lives - play.game.rules.lives };
  }
  const GAMES = range(60).map((index) => gamble(`toss${index}`));

  test('takes each stake that is shown, a higher one each time, for three tosses or until a life is won', () => {
    for (const { play, stakes, lives } of GAMES) {
      expect(gainOf(play)).toBe(-stakes.reduce((sum, stake) => sum + stake));
      expect(stakes).toEqual([...new Set(stakes)].sort((a, b) => a - b));
      expect(['1 for 1', '1 for 2', '1 for 3', '0 for 3']).toContain(`${lives} for ${stakes.length}`);
    }
    expectSpent(GAMES[0].play, GAMES[0].play.state.rooms[0]);
  });

  test('loses one toss in three, as is shown', () => {
    expectBetween(
      mean(GAMES.map(({ lives }) => lives)) / mean(GAMES.map(({ stakes }) => stakes.length)),
      0.25,
      0.42,
    );
  });

  test('tosses no differently after a reload', () => {
    for (const [index, { stakes, lives }] of GAMES.slice(0, 4).entries())
      expect(gamble(`toss${index}`, true)).toMatchObject({ stakes, lives });
  });

  test('gives no credit', () => {
    const { play, room } = atRoom('gambler');
    play.state.run.embers = dealAtHand(play.game).embers - 1;
    expect([play.tap('use').eventsOf('refusal').length, room.count]).toEqual([1, 0]);
  });
});

describe('the race bell', () => {
  const ride = (play) => takeOff(play).hold(['right', 'attack'], seconds(2)).wait(seconds(3));
  const gainBy = (deed) => {
    const { play, room } = atRoom('lanternRace');
    const stake = dealAtHand(play.game).embers;
    deed(play);
    return { play, room, stake, gain: gainOf(play) };
  };

  test('takes its stake, and pays for the whole line in time', () => {
    const unrung = gainBy(ride);
    const { play, room, stake, gain } = gainBy((it) => ride(it.tap('use')));
    expect([unrung.play.state.lit.length, unrung.room.phase]).toEqual([3, 'waiting']);
    expect(gain - unrung.gain).toBe(room.prizes[0].prize.count - stake);
    expectSpent(play, room);
  });

  test('counts no lantern that was struck before it was rung, and pays that chain in full', () => {
    const { play, room } = atRoom('lanternRace');
    for (const lantern of lanternsOf(play.game.world)) linkLantern(play.game, lantern);
    play.tap('use');
    expect([room.phase, lanternsLeft(play.game, room).length]).toEqual(['running', 3]);
    expect(play.eventsOf('chainPaid')).toMatchObject([{ links: 3 }]);
  });

  test('keeps the stake when the time that it shows is up, and can be rung again', () => {
    const { play, room, stake } = gainBy(() => undefined);
    const time = Number(/(\d+) s/.exec(dealAtHand(play.game).price)[1]);
    const ticks = play.tap('use').holdUntil([], () => room.phase === 'waiting');
    expectBetween(ticks + 1, seconds(time), seconds(time + 1));
    expect(gainOf(play)).toBe(-stake);
    expect(ride(play.tap('use')).state.rooms[0].phase).toBe('over');
  });
});

test("the hidden shop opens when its wall is broken, and sells each ware once, at half a camp's price", () => {
  const { play, room } = atRoom('hiddenShop');
  expect(play.state.offers).toEqual([]);
  play.holdUntil(['right', 'attack'], () => room.phase === 'over');
  const { gear, staples, weapon } = CONTENT.shop;
  const usual = ({ prize }) =>
    prize ? [...gear, ...staples].find((it) => it.prize === prize).price : weapon;

  expect(play.state.offers).toHaveLength(3);
  for (const offer of play.state.offers) {
    const before = play.state.run.embers;
    take(play, offer).tap('use');
    expect(Math.abs(before - play.state.run.embers - usual(offer.ware) / 2)).toBeLessThanOrEqual(2.5);
  }
  expect(offersOf(play, 'pickup')).toEqual([]);
  expectSpent(play, room);
});

describe('in generated worlds', () => {
  const roomsIn = (seed, stage) => itineraryOf(CONTENT, seed, stage).rooms.map(({ kind }) => kind);

  test('there are two or three different ones, and a run leaves some kinds for the next', () => {
    for (const seed of range(100).map(sampleSeed)) {
      const worlds = range(ADVENTURE_WORLDS).map((stage) => roomsIn(seed, stage));
      for (const kinds of worlds) expectBetween(kinds.length, 2, Math.min(3, new Set(kinds).size));
      expect(new Set(worlds.flat()).size).toBeLessThan(CONTENT.rooms.kinds.length - 2);
    }
  });

  test.each(CONTENT.rooms.kinds)('a %s can be dealt with where it stands', (kind) => {
    const sites = range(100).flatMap((index) =>
      range(ADVENTURE_WORLDS).map((stage) => [sampleSeed(index), stage]),
    );
    for (const [seed, stage] of sites.filter((site) => roomsIn(...site).includes(kind)).slice(0, 3)) {
      const play = new Play(createGame(CONTENT, sharedWorld(seed, 'adventure', stage), 'adventure'));
      const room = play.state.rooms.find((it) => it.kind === kind);
      const deal = dealAtHand(standAt(play, room).game);

      expect(deal.room).toBe(room);
      expect(interactionAt(play.game)?.verb).toBe(deal.verb);
    }
  });
});
