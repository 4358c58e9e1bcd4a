// Levels drawn in text. Terrain is written in the letters of `Cell`, and beyond the drawing all is solid.
//
//   P  the player            H  a purple enemy (a hunter)   S  a strength item   V  a square to visit
//   *  another tile's start  G  a green enemy               D  a defence item    Z  the delivery square
//   E  the exit              Y  a yellow enemy              F  a speed item      L  a health item
//
// Things are named after their letters, in reading order: H, H2, H3. Other letters are air, and serve as marks.
import { CONTENT } from '../../src/content/content';
import { contains, placeAt, type Area, type Place } from '../../src/engine/core/geometry';
import { inputBetween, type Action } from '../../src/engine/core/input';
import { at } from '../../src/engine/core/lists';
import type { Game } from '../../src/engine/definitions';
import type { GameEvent } from '../../src/engine/events';
import { Blocks } from '../../src/engine/physics/blocks';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import type { GameMode } from '../../src/engine/rules';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';
import { createGame } from '../../src/engine/simulation/newGame';
import { tick } from '../../src/engine/simulation/tick';
import {
  unfurnished,
  type EnemyPlan,
  type Furnishings,
  type ItemPlan,
  type QuestPlan,
  type RoutedWorld,
  type Tile,
} from '../../src/engine/world';
import { enemyStats } from '../../src/generation/world/enemyPlacement';
import type { WorldContent } from '../../src/generation/world/recipes';

const ENEMIES = { H: 'purple', G: 'green', Y: 'yellow' } as const;
const ITEMS = { S: 'strength', D: 'defence', F: 'speed', L: 'health' } as const;

/** With no quest and no exit a game is won at once, so such a level gets an exit that cannot be reached. */
const NOWHERE = { column: -9, row: -9 };

export interface LevelOptions {
  content?: WorldContent;
  mode?: GameMode;
  seed?: string;
  /** The names of the enemies to defeat, and of the items to bring to Z. Every V is to be visited. */
  defeat?: string[];
  deliver?: string[];
  /** Changes to every enemy. They start as the weakest of a world. */
  enemies?: Partial<EnemyPlan>;
  furnishings?: Partial<Furnishings>;
  /** Of every item. */
  bonus?: number;
  /** The first holds P, and each of the others a `*`. By default the whole drawing is one tile. */
  tiles?: (Area & { neighbours: number[] })[];
}

export function rowsOf(drawing: string): string[] {
  const rows = drawing.trim().split(/\s+/);
  if (rows.some((row) => row.length !== at(rows, 0).length)) throw new Error('The rows differ in length');
  return rows;
}

export function placesOf(drawing: string, mark: string): Place[] {
  return rowsOf(drawing).flatMap((text, row) =>
    [...text].flatMap((letter, column) => (letter === mark ? { column, row } : [])),
  );
}

export function placeOf(drawing: string, mark: string): Place {
  return at(placesOf(drawing, mark), 0);
}

export function worldFrom(drawing: string, options: LevelOptions = {}): RoutedWorld {
  const blocks = Blocks.fromRows(rowsOf(drawing), (options.content ?? CONTENT).devices.all);
  const { machines = [], crossings = [] } = options.furnishings ?? {};
  const starts = [placeOf(drawing, 'P'), ...placesOf(drawing, '*')];
  const tiles = (options.tiles ?? [{ ...blocks.area, neighbours: [] }]).map((area, index): Tile => {
    const inside = starts.filter((place) => contains(area, place));
    return { ...area, index, biome: 'city', start: at(inside, 0) };
  });

  const things = <Kind>(kinds: Record<string, Kind>) =>
    Object.entries(kinds).flatMap(([mark, kind]) =>
      placesOf(drawing, mark).map((home, index) => ({ name: index ? mark + (index + 1) : mark, kind, home })),
    );
  const stats = { ...enemyStats(0, options.enemies?.elite ?? false), ...options.enemies };
  const enemies = things(ENEMIES).map((enemy): EnemyPlan => ({ ...enemy, ...stats }));
  const items = things(ITEMS).map((item): ItemPlan => ({ ...item, bonus: options.bonus ?? 2 }));

  const zones = placesOf(drawing, 'V');
  const quests: QuestPlan[] = [];
  if (options.defeat) quests.push({ kind: 'defeat', enemies: options.defeat });
  if (zones.length > 0) quests.push({ kind: 'visit', zones });
  if (options.deliver) quests.push({ kind: 'deliver', items: options.deliver, zone: placeOf(drawing, 'Z') });
  const exit = placesOf(drawing, 'E')[0] ?? (quests.length === 0 ? NOWHERE : undefined);

  const seed = options.seed ?? 'test';
  return {
    world: {
      ...unfurnished(),
      ...options.furnishings,
      seed,
      stage: 0,
      playerName: 'P',
      rows: blocks.toRows(),
      tiles,
      enemies,
      items,
      quests,
      exit,
    },
    leaps: findRoutes(blocksOf(options.content ?? CONTENT, { rows: blocks.toRows(), machines }), crossings)
      .leaps,
  };
}

type Keys = Action | readonly Action[];

/** A game with a hand on its keys. A key that two calls in a row hold stays down between them. */
export class Play {
  /** All that has happened, with the tick in which it did. */
  readonly events: (GameEvent & { tick: number })[] = [];
  private held = new Set<Action>();

  constructor(readonly game: Game) {}

  get state() {
    return this.game.state;
  }

  get player() {
    return this.state.player;
  }

  /** The cell that the player's middle is in. */
  get place(): Place {
    return placeAt(this.player.body.center);
  }

  enemy(name: string) {
    return named(this.state.enemies, name);
  }

  item(name: string) {
    return named(this.state.items, name);
  }

  eventsOf(kind: GameEvent['kind'], who?: string) {
    return this.events.filter((it) => it.kind === kind && (!who || ('who' in it && it.who === who)));
  }

  hold(keys: Keys, ticks: number): this {
    const held = new Set([keys].flat());
    for (let count = 0; count < ticks; count++) {
      const events = tick(this.game, inputBetween(this.held, held));
      for (const event of events) this.events.push({ ...event, tick: this.state.tick });
      this.held = held;
    }
    return this;
  }

  /** Presses keys afresh, for one tick. */
  tap(keys: Keys): this {
    for (const key of [keys].flat()) this.held.delete(key);
    return this.hold(keys, 1);
  }

  wait(ticks: number): this {
    return this.hold([], ticks);
  }

  /** Holds keys until something is so, and gives the ticks that it took. */
  holdUntil(keys: Keys, isSo: () => unknown, limit = 1200): number {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (isSo()) return ticks;
      this.hold(keys, 1);
    }
    throw new Error(`Still waiting after ${limit} ticks for ${isSo.toString()}`);
  }
}

export function gameFrom(drawing: string, options: LevelOptions = {}): Play {
  return new Play(
    createGame(options.content ?? CONTENT, worldFrom(drawing, options), options.mode ?? 'classic'),
  );
}

function named<T extends { name: string }>(things: readonly T[], name: string): T {
  const thing = things.find((it) => it.name === name);
  if (!thing) throw new Error(`There is no ${name} in the level`);
  return thing;
}
