import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { litBomb } from '../../src/content/pickups/bomb';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { feetOf } from '../../src/engine/physics/arcade';
import { lob } from '../../src/engine/simulation/explosives';
import { createGame } from '../../src/engine/simulation/newGame';
import { healthOf } from '../../src/engine/simulation/stats';
import { hueTurn } from '../../src/generation/art/colour';
import { CROWN } from '../../src/generation/art/creatures/anatomy';
import { HERO, kitOf } from '../../src/generation/art/creatures/creatures';
import { heroArtOf } from '../../src/objects/looks';
import { pathOfEveryMove } from '../chain/everyMove';
import { placeOf, Play, worldFrom } from '../support/level';
import { HERO_ARTS, SPECIES_COLOURS } from '../support/looks';
import { FUSE, hall, withDummies } from './arenas';

function playAs(hero, drawing, { health = 20, mode = 'adventure', ...options } = {}) {
  const routed = worldFrom(drawing, { ...options, enemies: { health, defence: 0 } });
  return new Play(createGame(CONTENT, routed, mode, { hero }));
}

const shown = (play, name) => play.eventsOf('effect').filter(({ effect }) => effect === name).length;

test.each([
  ['lamplighter', [18, 20], 1],
  ['miser', [20, 20], 0],
])("only the Lamplighter's lanterns scorch, and only what is near: %s", (hero, health, flares) => {
  const drawing =
    `${'.'.repeat(14)}\n`.repeat(3) + '..o...........\n..............\n.P...Y......Y.\n##############';
  const highLines = [
    { from: placeOf(drawing, 'P'), lanterns: [{ ...placeOf(drawing, 'o'), needsDash: false }] },
  ];
  const play = withDummies(playAs(hero, drawing, { furnishings: { highLines } }));
  play.hold('jump', 4).holdUntil(['jump', 'attack'], () => play.state.lit.length > 0);
  expect(play.state.enemies.map(({ hp }) => hp)).toEqual(health);
  expect(shown(play, 'flare')).toBe(flares);
});

describe('the Sapper', () => {
  test.each([
    ['sapper', 0, 1],
    ['lamplighter', 1, 0],
  ])('alone is spared by a bomb underfoot: %s', (hero, wounds, shows) => {
    const play = playAs(hero, hall('..P..')).tap('right');
    lob(play.game, litBomb, feetOf(play.player.body), { x: 0, y: 0 }, false);
    expect([play.wait(FUSE + 1).player.wounds, shown(play, 'blastProof')]).toEqual([wounds, shows]);
  });

  test('has a new bomb 5 seconds after the last, and never a second', () => {
    const play = playAs('sapper', hall('.P..............')).wait(seconds(6));
    expect(play.player.bag).toEqual([{ kind: 'bomb', count: 1 }]);
    play.tap('useGear');
    expect(play.holdUntil([], () => play.player.bag.length > 0) + 1).toBe(seconds(5));
    expect([shown(play, 'freshBomb'), shown(play, 'blastProof')]).toEqual([2, 0]);
  });
});

test.each([
  ['wildcat', 2, 4, 1],
  ['wildcat', 0, 4, 0],
  ['lamplighter', 2, 6, 0],
])('only the Wildcat is frail, and healed by a kill: %s with %i wounds', (hero, wounds, most, healed) => {
  const play = withDummies(playAs(hero, hall('.PY..'), { health: 1 }));
  expect(healthOf(play.game)).toBe(most);
  play.player.wounds = wounds;
  expect(play.tap('attack').state.enemies).toEqual([]);
  expect([wounds - play.player.wounds, shown(play, 'feast')]).toEqual([healed, healed]);
});

test.each([
  ['miser', 400, 300, 0],
  ['miser', 40, 0, 0],
  ['miser', 39, 39, 1],
  ['lamplighter', 400, 400, 1],
])('only the Miser pays for a blow: %s with %i embers', (hero, embers, left, wounds) => {
  const play = playAs(hero, hall('.P.......H..'));
  play.state.run.embers = embers;
  play.tap('right').holdUntil([], () => play.eventsOf('lunge').length > 0);
  play.wait(20);
  expect([play.state.run.embers, play.player.wounds, shown(play, 'toll')]).toEqual([
    left,
    wounds,
    1 - wounds,
  ]);
});

test('no hero changes running, jumping, the dash or the lift', () => {
  const [usual, ...others] = CONTENT.heroes.kinds.map((hero) =>
    pathOfEveryMove((...level) => playAs(hero, ...level)),
  );
  for (const path of others) expect(path).toEqual(usual);
});

describe.each(CONTENT.heroes.kinds)('the look of the %s', (hero) => {
  const art = HERO_ARTS[hero];

  test('is worn everywhere but in Classic', () => {
    const arts = ['adventure', 'classic', 'intro'].map((mode) =>
      heroArtOf(playAs(hero, hall('.P.'), { mode }).game, LOOKS),
    );
    expect(arts).toEqual([art, HERO, art]);
    expect(Object.values(HERO_ARTS).filter(({ kind }) => kind === art.kind)).toHaveLength(1);
  });

  test('has the scarf and gear of its own, and fits a tunnel, on every seed', () => {
    for (const seed of range(24).map(String)) {
      const { build, gear } = kitOf({ seed, art, elite: false });
      expect(build.neck).toBeGreaterThan(0);
      expect(gear.length).toBeGreaterThan(0);
      expect(build.legs + 2 * build.tall).toBeLessThanOrEqual(CROWN);
    }
  });

  test('has the hue of no species', () => {
    for (const [attack, { hue }] of Object.entries(SPECIES_COLOURS))
      expect(Math.abs(hueTurn(art.colour.hue, hue)), attack).toBeGreaterThan(40);
  });

  test('has bursts and a sound for its rule', () => {
    const { player } = playAs(hero, hall('.P.'));
    const effects = Object.values(LOOKS.heroes.get(hero).effects);
    expect(effects.length).toBeGreaterThan(0);
    for (const { bursts, sound } of effects) {
      expect(bursts({ at: { x: 0, y: 0 } }, player).length).toBeGreaterThan(0);
      expect(sound.length).toBeGreaterThan(0);
    }
  });
});
