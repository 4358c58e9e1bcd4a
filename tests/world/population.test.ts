import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { contains, type Place } from '../../src/engine/core/geometry';
import type { World } from '../../src/engine/world';
import { DISTINCT_MODES } from '../support/content';
import { expectBetween, mean } from '../support/measure';
import { sampleWorlds, targetsOf, tileOf } from '../support/worlds';

describe.each(DISTINCT_MODES)('in %s', (mode) => {
  const worlds = sampleWorlds(mode, 16).map(({ world }) => world);

  /** Those in the left third of their world, and those in the right third. */
  const thirds = <T extends { home: Place }>(thingsOf: (world: World) => T[]) =>
    [0, 2].map((third) =>
      worlds.flatMap((world) =>
        thingsOf(world).filter(({ home }) => Math.floor((3 * home.column) / world.rows[0].length) === third),
      ),
    );

  describe('enemies', () => {
    const enemies = worlds.flatMap((world) => world.enemies.filter(({ name }) => name !== world.finale?.foe));

    test('number at most ten in a tile, and in Classic at least one', () => {
      for (const world of worlds) {
        for (const tile of world.tiles) {
          expectBetween(
            world.enemies.filter(({ home }) => contains(tile, home)).length,
            mode === 'classic' ? 1 : 0,
            10,
          );
        }
      }
    });

    test('are elites about one time in ten', () => {
      expectBetween(mean(enemies.map(({ elite }) => elite)), 0.06, 0.14);
    });

    test('keep clear of where the player starts', () => {
      for (const world of worlds) {
        for (const { home } of world.enemies) {
          const { start } = mode === 'classic' ? tileOf(world, home) : world.tiles[0];
          expect(Math.abs(home.column - start.column) + Math.abs(home.row - start.row)).toBeGreaterThan(5);
        }
      }
    });

    if (mode === 'adventure') {
      test('are species, each the same wherever it lives, and elites have twice the health', () => {
        for (const { kind, elite, health, defence } of enemies)
          expect([health, defence]).toEqual([CONTENT.species.get(kind).health * (elite ? 2 : 1), 0]);
      });
      return;
    }

    test('come in all three kinds', () => {
      expect(new Set(enemies.map(({ kind }) => kind))).toEqual(new Set(['purple', 'green', 'yellow']));
    });

    test('start with three health', () => {
      expect(Math.min(...enemies.map(({ health }) => health))).toBe(3);
    });

    test.each(['health', 'strength', 'defence'] as const)(
      'have more %s to the right, and as elites',
      (stat) => {
        const [left, right] = thirds((world) => world.enemies);
        const usual = (group: typeof enemies, elite: boolean) =>
          mean(group.filter((enemy) => enemy.elite === elite).map((enemy) => enemy[stat]));
        expect(usual(right, false)).toBeGreaterThan(usual(left, false));
        expect(usual(left, true)).toBeGreaterThan(usual(left, false));
      },
    );
  });

  test.each(mode === 'classic' ? ['strength', 'defence', 'speed', 'health'] : [])(
    '%s items are better to the right',
    (kind) => {
      const [left, right] = thirds((world) => world.items.filter((item) => item.kind === kind)).map((items) =>
        mean(items.map(({ bonus }) => bonus)),
      );
      expect(left).toBeGreaterThanOrEqual(1);
      expect(right).toBeGreaterThan(left);
    },
  );

  test('nothing shares a place or a name', () => {
    for (const world of worlds) {
      const places = targetsOf(world)
        .slice(mode === 'classic' ? 0 : world.tiles.length)
        .map(({ column, row }) => `${column} ${row}`);
      const names = [world.playerName, ...[...world.enemies, ...world.items].map(({ name }) => name)];
      expect(new Set(places).size).toBe(places.length);
      expect(new Set(names).size).toBe(names.length);
    }
  });

  describe('quests', () => {
    const deliveries = worlds.flatMap((world) =>
      world.quests.flatMap((quest) =>
        quest.kind === 'deliver'
          ? quest.items.map((name) => ({
              world,
              zone: quest.zone,
              item: world.items.find((it) => it.name === name)!,
            }))
          : [],
      ),
    );
    const partsOf = ({ quests }: World) => quests.map((quest) => quest.zones ?? quest.enemies ?? quest.items);

    test('number one to three, each of a different kind and with something to do', () => {
      for (const world of worlds) {
        expectBetween(world.quests.length, 1, 3);
        expect(new Set(world.quests.map(({ kind }) => kind)).size).toBe(world.quests.length);
        for (const parts of partsOf(world)) expect(parts).not.toEqual([]);
      }
    });

    test('name enemies that exist, none of them twice', () => {
      for (const { quests, enemies } of worlds) {
        const wanted = quests.flatMap((quest) => (quest.kind === 'defeat' ? quest.enemies : []));
        expect(enemies.filter(({ name }) => wanted.includes(name))).toHaveLength(wanted.length);
      }
    });

    test('never ask for an item that changes movement', () => {
      expect(new Set(deliveries.map(({ item }) => item.kind))).toEqual(
        new Set(mode === 'classic' ? ['strength', 'defence', 'health'] : ['parcel']),
      );
    });

    test('end the world in Classic, and open an exit in the Adventure', () => {
      for (const { exit } of worlds) expect(exit !== undefined).toBe(mode === 'adventure');
    });

    if (mode !== 'adventure') return;

    test("are one to a world, and all of it lies before the finale's gate", () => {
      for (const { world, routes } of sampleWorlds(mode, 16)) {
        const fromStart = routes.from([world.tiles[0].start]);
        const [plan] = world.quests;
        const ticks = CONTENT.quests
          .get(plan.kind)
          .stops(world, plan)
          .flat()
          .map((stop) => routes.ticksAt(stop, fromStart));

        expect(world.quests).toHaveLength(1);
        expect(Math.max(...ticks)).toBeLessThan(routes.ticksAt(world.finale.start, fromStart));
      }
    });
  });
});
