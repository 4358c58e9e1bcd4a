import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { drawBoons } from '../../src/engine/simulation/boonDeck';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { adventureFrom, hall } from '../adventure/arenas';
import { mean } from '../support/measure';
import { OFFERED } from '../support/powers';

const weaponWith = (property = null) => ({ base: 'blade', property, name: 'Test' });
const draw = (seed, boons = [], property = null, occasion = 'test') =>
  drawBoons(CONTENT, seed, occasion, { weapon: weaponWith(property), boons });
const SEEDS = range(300).map((index) => `deck${index}`);

test('however many are taken there is something to offer, and only what can be of use', () => {
  const picks = fc.array(fc.nat(2), { minLength: 50, maxLength: 50 });
  const properties = fc.constantFrom(null, ...CONTENT.properties.kinds);
  fc.assert(
    fc.property(fc.nat(), properties, picks, (number, property, choices) => {
      const boons = [];
      for (const choice of choices) {
        const offer = draw(`deck${number}`, boons, property, `${boons.length}`);
        const powers = [
          ...boons.map((it) => CONTENT.boons.get(it)),
          property && CONTENT.properties.get(property),
        ];
        const isOfNoUse = ({ kind, stacks, needs, isRetired }) =>
          isRetired ||
          (boons.includes(kind) && !stacks) ||
          (needs && !powers.some((it) => it?.gives === needs));

        expect(new Set(offer).size).toBe(offer.length);
        expect(offer.length).toBeGreaterThanOrEqual(boons.length < 20 ? 3 : 2);
        expect(offer.filter((kind) => isOfNoUse(CONTENT.boons.get(kind)))).toEqual([]);
        boons.push(offer[choice % offer.length]);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('every boon is offered on some seed, and a seed shows under half of them at first', () => {
  const givers = ['fire', 'frost', 'blast'].map(
    (element) => CONTENT.boons.all.find(({ gives, needs }) => gives === element && !needs).kind,
  );
  expect(new Set(SEEDS.flatMap((seed) => [...draw(seed), ...draw(seed, givers)]))).toEqual(new Set(OFFERED));
  for (const seed of SEEDS.slice(0, 10)) {
    const shown = new Set(range(40).flatMap((occasion) => draw(seed, [], null, `${occasion}`)));
    expect(shown.size).toBeLessThan(OFFERED.length / 2);
  }
});

test('an offer leans to the family that the player has begun', () => {
  const isKin = (kind) =>
    kind !== 'hoard' && CONTENT.boons.get(kind).family === CONTENT.boons.get('hoard').family;
  const share = (boons) => mean(SEEDS.flatMap((seed) => draw(seed, boons).map(isKin)));
  expect(share(['hoard'])).toBeGreaterThan(1.15 * share([]));
});

test('an offer follows from the seed and the build, and not from how the game was played', () => {
  const offerIn = (seed, draws) => {
    const { game, state } = adventureFrom(hall('.P.'), { seed }).wait(draws);
    range(draws).forEach(() => state.random.next());
    offerBoons(game, 'room');
    return state.interlude.offer;
  };
  expect(offerIn('one', 50)).toEqual(offerIn('one', 0));
  expect(offerIn('other', 0)).not.toEqual(offerIn('one', 0));
});
