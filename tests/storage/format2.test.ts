import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { fits } from '../../src/engine/physics/movement';
import { createGame, enterWorld } from '../../src/engine/simulation/newGame';
import { campAfter } from '../../src/generation/world/nextWorld';
import { SaveFile } from '../../src/platform/storage/saveFile';
import {
  pack,
  resumeGame,
  savedWorldOf,
  sealOf,
  suspend,
  unpack,
} from '../../src/platform/storage/suspendedGame';
import { adventureFrom, hall } from '../adventure/arenas';
import { LAIR_STAGE, reloaded } from '../support/content';
import { Play } from '../support/level';
import { dailiesOn, runWith } from '../support/records';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

const sample = (name) =>
  SAVE_FORMAT.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));

/** Between them these hold every record, interlude and sort of actor. */
const SAVES = [
  'version1',
  ...['cut-scene', 'vault', 'boon-choice', 'talk', 'thief', 'bomb', 'serpent'].map(
    (name) => `format1/${name}`,
  ),
]
  .map(sample)
  .concat(saveOfWorld(), saveOfCamp())
  .map((save) => JSON.parse(SAVE_FORMAT.stringify(save)));

/** One with lanterns, barrels, rooms and a twist, which no game of format 1 has. */
function saveOfWorld() {
  const game = createGame(CONTENT, sharedWorld(sampleSeed(0), 'adventure', 1), 'adventure');
  playToEnd(game, seconds(12));
  game.state.errands = [{ index: 0, pay: { kind: 'purse', count: 30 }, isPaid: false }];
  game.world.errands = game.world.quests;
  return { ...SAVE_FORMAT.fresh, suspended: [suspend(game, 'adventure')] };
}

/** One with a shop, doors and a guest, and all that runs leave behind. */
function saveOfCamp() {
  const game = createGame(CONTENT, sharedWorld(sampleSeed(0), 'adventure'), 'endless', { hero: 'miser' });
  game.state.run.guests = [{ name: 'Ann', calling: 'miller' }];
  game.state.run.route = [{ index: 0, biome: 'city', twist: 'darkness', prize: { sort: 'choice' } }];
  enterWorld(game, campAfter(game));
  const firsts = { pages: ['weapon:whip'], heroes: ['sapper'] };
  const records = { bests: [runWith()], dailies: dailiesOn([0]), arena: { bestLength: 9 } };
  return {
    ...SAVE_FORMAT.fresh,
    ...records,
    assisted: records,
    deeds: { sapper: 1 },
    almanac: firsts.pages,
    hero: 'sapper',
    suspended: [suspend(game, 'endless', { assisted: false, generator: 2, firsts })],
  };
}

/** The entries of these are named by the player's own doings, and any may be absent. */
const TABLES = /(deeds|keys|best|boonTimers|linksGiven)$/;

/** Every field within a value, as its holder, its key and its path. Those that differ only by an index count once. */
function* fieldsOf(value, path, seen) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    const own = [...path, key];
    const shape = `${own.join('.').replace(/\d+/g, '#')} ${value.kind} ${value[key] === null}`;
    if (!seen.has(shape)) yield { holder: value, key, path: own.join('.') };
    seen.add(shape);
    yield* fieldsOf(value[key], own, seen);
  }
}

/** Does each harm to each field in turn, and gives those that were not refused by the field's name. */
function unrefused(roots, within, textOf) {
  const [seen, missed] = [new Set(), []];
  roots.forEach((root, index) => {
    for (const { holder, key, path } of fieldsOf(root, within, seen)) {
      const value = holder[key];
      const isOptional = Array.isArray(holder) || TABLES.test(path.slice(0, -key.length - 1));
      const wrong = [0.5, 'text', true, [[]], { no: 1 }, null].filter(
        (other) => typeOf(other) !== typeOf(value),
      );
      // A field that may be null has more than one right type, so it gets one that no field has.
      const harms = [
        ...(isOptional ? [] : [undefined]),
        ...(value === null ? [[[]]] : wrong.filter((it) => it !== null)),
      ];
      for (const harm of harms) {
        holder[key] = harm;
        const cause = causeOf(textOf(root, index));
        const isNamed = path === 'game' ? /not a Randio save/.test(cause) : cause.includes(path.slice(-40));
        if (!isNamed) missed.push(`${path} = ${JSON.stringify(harm)}: ${cause}`);
      }
      holder[key] = value;
    }
  });
  expect(seen.size).toBeGreaterThan(200);
  return missed;
}

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);

/** Why the stored text is refused. It has to be left as it is, whatever is saved afterwards. */
function causeOf(text) {
  let [stored, cause] = [text, 'it was taken'];
  const storage = { getItem: () => stored, setItem: (_, written) => (stored = written) };
  new SaveFile(
    SAVE_FORMAT,
    () => storage,
    (trouble) => (cause = trouble),
  ).update(() => ({ muted: true }));
  return stored === text ? cause : 'it was overwritten';
}

describe('a save with one field missing or of the wrong type is refused with its name, and kept', () => {
  test('in its records, settings, boards and state', () => {
    expect(unrefused(SAVES, [], (save) => JSON.stringify(save))).toEqual([]);
  });

  test('in its world, even under a true checksum', () => {
    // Each harm packs a world anew, so a field is tried in the smallest that has it.
    const sizeOf = ({ suspended }) => suspended[0].world.length;
    const saves = SAVES.toSorted((one, other) => sizeOf(one) - sizeOf(other));
    const worlds = saves.map(({ suspended }) => unpack(suspended[0].world, ''));
    const textOf = (world, index) => {
      const suspended = { ...saves[index].suspended[0], world: pack(world) };
      return JSON.stringify({ ...saves[index], suspended: [{ ...suspended, checksum: sealOf(suspended) }] });
    };
    expect(unrefused(worlds, ['suspended', 0, 'world'], textOf)).toEqual([]);
  });
});

test.each([
  ['a changed number', (game) => game.state.run.lives++, /checksum/],
  ['a changed seed', (game) => (game.seed += 'x'), /checksum/],
  ['a world past the last', (game) => (game.stage = 7), /"suspended.0.stage"/],
  ['a hero who does not exist', (game) => (game.state.run.hero = 'nobody'), /"suspended.0.state.run.hero"/],
  [
    'a room too many',
    (game) => game.state.rooms.push({ phase: 'over', count: 0 }),
    /"suspended.0.state.rooms"/,
  ],
  ['a gate too few', (game) => game.state.gatesOpen.pop(), /"suspended.0.state.gatesOpen"/],
  ['a tile that its world lacks', (game) => (game.state.player.tile = 99), /"suspended.0.state.player.tile"/],
])('a game with %s is refused', (_, harm, cause) => {
  const save = structuredClone(SAVES[1]);
  harm(save.suspended[0]);
  expect(causeOf(JSON.stringify(save))).toMatch(cause);
});

test('a file whose fields a tool has sorted still opens', () => {
  const sorted = (_, value) =>
    typeOf(value) === 'object' ? Object.fromEntries(Object.entries(value).sort()) : value;
  expect(SAVE_FORMAT.parse(JSON.stringify(SAVES[1], sorted))).toEqual(sample('format1/cut-scene'));
});

test('at any moment of a game, a reload changes nothing that is saved, and leaves nothing inside a block', () => {
  const worlds = range(LAIR_STAGE + 1).map((stage) => sharedWorld(sampleSeed(0), 'adventure', stage));
  const saved = (game) => suspend(game, 'adventure');
  fc.assert(
    fc.property(
      fc.nat(LAIR_STAGE),
      fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 6 }),
      (stage, stretches) => {
        const game = createGame(CONTENT, worlds[stage], 'adventure', {
          handicap: stretches[0] % 6,
          hero: CONTENT.heroes.kinds[stretches[1] % 4],
        });
        game.state.player.boons = stream(stretches.join()).shuffled(CONTENT.boons.kinds).slice(0, 5);
        for (const ticks of stretches) {
          playToEnd(game, ticks, SKILLS.clumsy);
          if (game.state.outcome || game.world !== worlds[stage].world) return;
          const again = resumeGame(CONTENT, saved(game), worlds[stage]);
          expect(saved(again)).toEqual(saved(game));
          expect([again.world, again.blocks.toRows(), again.state.progress]).toEqual([
            game.world,
            game.blocks.toRows(),
            game.state.progress,
          ]);
          const { player, enemies, items, villagers } = new Play(again).wait(5).state;
          for (const { body } of [player, ...enemies, ...items, ...villagers])
            expect(fits(body, again.blocks, 0, 0)).toBe(true);
        }
      },
    ),
    { seed: 2, numRuns: 12 },
  );
});

test('a world comes back exactly as it was generated', () => {
  for (const stage of range(LAIR_STAGE + 1)) {
    const routed = sharedWorld(sampleSeed(1), 'adventure', stage);
    // A lesson at a cracked block is made from a copy of that, and has its `face`, which nothing reads.
    for (const { place } of routed.world.lessons) delete place.face;
    expect(savedWorldOf(CONTENT, suspend(createGame(CONTENT, routed, 'adventure'), 'daily'))).toEqual(
      routed.world,
    );
  }
});

test('a reload cancels an attack, but undoes no wound and rolls nothing again', () => {
  const play = adventureFrom(hall('.P.H....'), { enemies: { health: 9, elite: true } });
  play.holdUntil('attack', () => play.player.wounds > 0 && play.enemy('H').hp < 9 && play.enemy('H').attack);
  const again = new Play(reloaded(play.game));
  expect(again.enemy('H')).toMatchObject({ attack: null, hp: play.enemy('H').hp, health: 9 });
  expect([again.player.wounds, again.state.random.next()]).toEqual([
    play.player.wounds,
    play.state.random.next(),
  ]);
});

test('a fallen block stays away over a reload, and then comes back', () => {
  const play = adventureFrom('..... .P... #%%## ..... #####');
  play.holdUntil([], () => play.game.blocks.get(1, 2) === '.');
  const again = new Play(reloaded(play.game));
  expect(again.game.blocks.get(1, 2)).toBe('.');
  expect(again.wait(seconds(3)).game.blocks.get(1, 2)).toBe('%');
});

test('a gate whose switch was just worked still opens after a reload', () => {
  const gates = [{ column: 4, row: 0, columns: 1, rows: 7 }];
  const script = [{ after: 30, deed: { kind: 'openGate', gate: 0 } }];
  const triggers = [{ by: 'plate', area: { column: 1, row: 6, columns: 1, rows: 1 }, script }];
  const again = new Play(
    reloaded(adventureFrom(hall('.P....'), { furnishings: { gates, triggers } }).wait(5).game),
  );
  expect([[...again.state.gatesOpen], again.wait(30).state.gatesOpen]).toEqual([[false], [true]]);
});
