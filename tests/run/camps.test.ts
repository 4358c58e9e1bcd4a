import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { dealAtHand, rivalsOf } from '../../src/engine/simulation/deals';
import { interactionAt } from '../../src/engine/simulation/interactions';
import { SETTLE_TICKS } from '../../src/engine/simulation/interludes';
import { wordsFor } from '../../src/engine/simulation/wares';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { ADVENTURE_WORLDS, LAIR_STAGE, reloaded } from '../support/content';
import { Play } from '../support/level';
import { mash } from '../support/mashing';
import { sampleSeed, sharedOrder } from '../support/sharedWorlds';
import { campAfterWorld, firstCamp, leaveCamp, offersOf, standAt, take, toCamp } from './staging';

const seeds = fc.nat().map((number) => `camp${number}`);
const stages = fc.nat(ADVENTURE_WORLDS - 1);
const RICH = 10_000;
const GUESTS = ['Ada', 'Bram', 'Cleo'].map((name) => ({ name, calling: 'baker' }));

const shop = (embers = RICH) => campAfterWorld('shop', 0, { run: { embers } });
const forSale = ({ state }) => state.offers.filter(({ price }) => price > 0);
const pickupOf = (play, kind) => offersOf(play, 'pickup').find(({ ware }) => ware.prize.kind === kind);

describe('the first camp', () => {
  test.each(CONTENT.heroes.all)(
    "has two free weapons a few steps away, one of the $kind's own sort",
    (hero) => {
      for (const seed of range(10).map(sampleSeed)) {
        const play = firstCamp(seed, { hero: hero.kind });
        const offers = offersOf(play, 'weapon');
        const [first, second] = offers.map(({ ware }) => ware.weapon);

        expect([offers.map(({ price }) => price), first.base]).toEqual([[0, 0], hero.weapon.base]);
        expect([first.base === second.base, first.property === second.property]).toEqual([false, false]);
        play.holdUntil('right', () => play.place.column === offers[1].place.column, seconds(2));
      }
    },
  );

  test('has no shop, and one door', () => {
    const play = firstCamp('first');
    expect([forSale(play), offersOf(play, 'door').length]).toEqual([[], 1]);
  });
});

describe('the boon', () => {
  test('is one of three, which are shown side by side', () => {
    const play = shop(0);
    const offers = offersOf(play, 'boon');
    const rivals = rivalsOf(play.game, dealAtHand(standAt(play, offers[1]).game));
    expect(new Set(rivals.map(({ title }) => title)).size).toBe(3);

    play.tap('use');
    expect([play.player.boons, offersOf(play, 'boon')]).toEqual([[offers[1].ware.boon], []]);
    expect(take(play, offers[0]).player.boons).toHaveLength(1);
  });

  test('has to be taken before a door opens', () => {
    const play = shop();
    const [door] = offersOf(play, 'door');
    expect(dealAtHand(take(play, door).game).refusal).toBe('Take a boon first');
    expect([play.state.awaitsWorld, play.eventsOf('refusal').length]).toEqual([false, 1]);
    take(play, offersOf(play, 'boon')[0]);
    expect(take(play, door).state.awaitsWorld).toBe(true);
  });

  test('is never one that the shop has just sold, unless it stacks', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const play = campAfterWorld(seed, 0, { run: { embers: RICH } });
        const sold = take(play, offersOf(play, 'choice')[0]).state.interlude.offer;
        const twice = offersOf(play, 'boon').filter(({ ware }) => sold.includes(ware.boon));
        expect(sold).toHaveLength(3);
        expect(twice.filter(({ ware }) => !CONTENT.boons.get(ware.boon).stacks)).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('the shop', () => {
  test('shows the price of each ware, refuses one who is an ember short, and takes just that much', () => {
    for (const index of forSale(shop()).keys()) {
      const play = shop();
      const offer = forSale(play)[index];
      const { offers, run } = play.state;
      run.embers = offer.price - 1;
      expect(dealAtHand(take(play, offer).game)).toMatchObject({ verb: 'buy', embers: offer.price });
      expect(dealAtHand(play.game).refusal).toBe('1 ember short');
      expect([run.embers, play.state.offers, play.eventsOf('refusal').length]).toEqual([
        offer.price - 1,
        offers,
        1,
      ]);

      run.embers++;
      play.tap('use');
      expect([run.embers, play.eventsOf('purchase').length]).toEqual([0, 1]);
      expect(play.state.offers).not.toContain(offer);
    }
  });

  test('sells a life, more health, gear and a boon', () => {
    const play = shop();
    const gear = offersOf(play, 'pickup').at(-1);
    for (const offer of [pickupOf(play, 'life'), pickupOf(play, 'heartstone'), gear]) take(play, offer);
    take(play, offersOf(play, 'choice')[0]).wait(SETTLE_TICKS).tap('confirm');

    const { lives, health } = play.game.rules;
    expect([play.state.run.lives, play.state.run.health]).toEqual([lives + 1, health + 1]);
    expect([play.player.bag, play.player.boons.length]).toEqual([[gear.ware.prize], 1]);
  });

  test('is paid once for a weapon, however often it is swapped for the old one', () => {
    const play = shop();
    const [old, [offer]] = [play.player.weapon, offersOf(play, 'weapon')];
    const held = range(3).map(() => take(play, offer).player.weapon);
    expect(held).toEqual([offer.ware.weapon, old, offer.ware.weapon]);
    expect(play.state.run.embers).toBe(RICH - offer.price);
  });

  test('has new wares twice, dearer each time, but never a second life', () => {
    const play = shop();
    take(play, pickupOf(play, 'life'));
    const weapons = [];
    const prices = range(3).map(() => {
      const [restock] = offersOf(play, 'restock');
      weapons.push(...offersOf(play, 'weapon').map(({ ware }) => ware.weapon.base));
      if (restock) take(play, restock);
      return restock?.price;
    });
    const columns = play.state.offers.map(({ place }) => place.column);

    expect([prices[1] > prices[0], prices[2], pickupOf(play, 'life')]).toEqual([true, undefined, undefined]);
    expect([weapons.length, new Set(weapons).size]).toEqual([3, 3]);
    expect(new Set(columns).size).toBe(columns.length);
  });

  test('is dearer after each world', () => {
    const prices = range(ADVENTURE_WORLDS).map(
      (stage) => pickupOf(campAfterWorld('shop', stage), 'life').price,
    );
    expect(prices).toEqual([...new Set(prices)].sort((a, b) => a - b));
  });

  test('rolls nothing again after a reload', () => {
    const play = shop();
    take(play, offersOf(play, 'restock')[0]);
    const [went, came] = [play, new Play(reloaded(play.game))].map((each) => {
      take(each, offersOf(each, 'restock')[0]);
      take(each, offersOf(each, 'choice')[0]);
      return [each.state.offers, each.state.interlude.offer, each.state.run.embers];
    });
    expect(came).toEqual(went);
  });
});

test('the villagers who were saved are in every camp, each with a gift', () => {
  for (const stage of range(ADVENTURE_WORLDS)) {
    const play = campAfterWorld('guests', stage, { run: { guests: GUESTS } });
    const gifts = offersOf(play, 'pickup').filter(({ price }) => price === 0);
    expect(play.game.world.villagers).toMatchObject([...GUESTS, { calling: 'pedlar' }]);
    expect(gifts).toHaveLength(GUESTS.length);
    for (const gift of gifts) take(play, gift);
    expect(play.player.bag.length + play.state.run.embers).toBeGreaterThan(0);
  }
});

test('in the fullest camp, each offer is what the use key works where it stands, and all lie on the way to the doors', () => {
  fc.assert(
    fc.property(seeds, stages, (seed, stage) => {
      const route = [{ index: 0, biome: 'city', twist: null, prize: { sort: 'choice' } }];
      const play = campAfterWorld(seed, stage, { run: { guests: GUESTS, route } });
      for (const offer of play.state.offers) {
        play.holdUntil('right', () => play.place.column === offer.place.column, seconds(2));
        expect(dealAtHand(play.game).offer).toBe(offer);
        expect(interactionAt(play.game).isDeal).toBe(true);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('no key but the use key takes anything, however they are mashed', () => {
  const play = shop();
  const { offers } = play.state;
  for (const offer of offers) {
    standAt(play, offer).tap('attack').tap('confirm');
    for (const { keys, ticks } of mash(stream('mash', offer.place.column), seconds(1)))
      play.hold([...keys.filter((key) => key !== 'use'), 'attack'], ticks).wait(1);
  }
  expect(play.state).toMatchObject({
    offers,
    awaitsWorld: false,
    run: { embers: RICH },
    player: { boons: [] },
  });
});

describe('the doors', () => {
  test.each([0, 1])('show the biome, the twist and the prize that door %i leads to', (index) => {
    const play = campAfterWorld(sampleSeed(0), 0);
    const offer = offersOf(play, 'door')[index];
    const { title, text } = dealAtHand(standAt(play, offer).game);
    const { prize } = leaveCamp(play, index, sharedOrder);
    const { stage, biome, twist } = play.game.world;

    expect([stage, title]).toEqual([1, CONTENT.biomes.get(biome).title]);
    expect(text[0]).toContain(CONTENT.twists.get(twist).title);
    expect(text[1]).toBe(`Prize: ${wordsFor(CONTENT, prize).title}`);
    expect(toCamp(play).state.offers[0]).toMatchObject({ ware: prize, price: 0 });
  });

  test('differ in all three, and by any of them a run has no biome or twist twice, both finales and no Sky at first', () => {
    fc.assert(
      fc.property(seeds, fc.tuple(fc.nat(1), fc.nat(1), fc.nat(1)), (seed, choices) => {
        const play = firstCamp(seed);
        const worlds = choices.map((choice, stage) => {
          const doors = offersOf(play, 'door').map(({ ware }) => ware.door);
          for (const part of ['biome', 'twist', 'prize'])
            expect(new Set(doors.map((door) => JSON.stringify(door[part]))).size).toBe(stage === 0 ? 1 : 2);
          const door = leaveCamp(play, choice);
          toCamp(play);
          const { biome, twist, finale } = itineraryOf(CONTENT, seed, stage, door.index);
          expect(door).toMatchObject({ biome: biome.kind, twist: twist?.kind ?? null });
          return { ...door, finale: finale.kind };
        });
        const kinds = (part) => new Set(worlds.map((world) => world[part]));

        expect([kinds('biome').size, kinds('twist').size, worlds[0].twist]).toEqual([3, 3, null]);
        expect(kinds('finale')).toEqual(new Set(['guardian', 'chase']));
        expect(worlds[0].biome).not.toBe('sky');
        expect(play.game.world.camp.leadsTo).toBe(LAIR_STAGE);
        expect(offersOf(play, 'door').map(({ ware }) => wordsFor(CONTENT, ware).title)).toEqual(['The lair']);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('the shop and the doors of a seed are the same for every hero, handicap and build', () => {
  fc.assert(
    fc.property(seeds, stages, (seed, stage) => {
      const [usual, ...others] = CONTENT.heroes.kinds.map((hero, index) => {
        const player = { boons: CONTENT.boons.kinds.slice(0, index) };
        const { game } = campAfterWorld(seed, stage, { hero, handicap: index, player });
        return [game.world.offers.filter(({ ware }) => ware.sort !== 'boon'), game.world.camp];
      });
      for (const camp of others) expect(camp).toEqual(usual);
    }),
    { seed: 1, numRuns: 10 },
  );
});
