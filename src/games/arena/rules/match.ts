import { stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { Namer } from '../../../generation/world/names';
import { hashOf, lengthOf, type Arena, type ArenaEvent, type Contender, type SnakeInput } from './arenaState';
import { tick } from './arenaTick';
import { BOTS, FIRST_LENGTH } from './arenaTuning';
import { createBrain } from './bots';
import { restock } from './food';
import { spawn } from './snakeSpawning';
import { SpatialGrid } from './spatialGrid';

/** The lengths of the bots that are there from the start, so that there is a ladder to climb. */
const VETERANS = [130, 110, 90, 75, 60, 50, 45, 40, 35, 30];

/** Ticks that the bots have to themselves, in which they come in and lose their straight lines. */
const WARM_UP = seconds(3);

/** An Arena with food and no snakes yet. */
export function emptyArena(seed: string, bots = 0): Arena {
  const arena: Arena = {
    seed,
    tick: 0,
    contenders: [],
    food: [],
    entrants: 0,
    bots,
    random: stream(seed, 'arena'),
    namer: new Namer(stream(seed, 'arena', 'names')),
    bodyGrid: new SpatialGrid(),
    foodGrid: new SpatialGrid(),
  };
  restock(arena);
  return arena;
}

/** A seed's Arena at tick 0, as the player comes in. */
export function openArena(seed: string): { arena: Arena; player: Contender } {
  const arena = emptyArena(seed, BOTS);
  for (const length of VETERANS) spawn(arena, length, createBrain(arena.random));
  for (;;) {
    tick(arena);
    const player = arena.tick >= WARM_UP && spawn(arena, FIRST_LENGTH, null);
    if (!player) continue;
    arena.tick = 0;
    return { arena, player };
  }
}

/** How a match ended. */
export interface Result {
  outcome: 'lost' | 'quit';
  /** Whom the player ran into, if not the rim. */
  killer: string | null;
  tick: number;
  hash: string;
}

/** One life of the player's. The bots play on after it, but its result stands. */
export class Match {
  readonly arena: Arena;
  readonly player: Contender;
  result: Result | null = null;
  longest: number;
  bestRank: number;

  constructor({ arena, player }: { arena: Arena; player: Contender }) {
    this.arena = arena;
    this.player = player;
    this.longest = lengthOf(player);
    this.bestRank = this.rank;
  }

  /** 1 for the longest snake. */
  get rank(): number {
    return 1 + this.arena.contenders.filter(({ mass }) => mass > this.player.mass).length;
  }

  tick(will: SnakeInput): ArenaEvent[] {
    this.player.will = will;
    const events = tick(this.arena);
    if (this.result) return events;
    this.longest = Math.max(this.longest, lengthOf(this.player));
    this.bestRank = Math.min(this.bestRank, this.rank);
    for (const event of events)
      if (event.kind === 'death' && event.who === this.player) this.end('lost', event.killer?.name ?? null);
    return events;
  }

  quit(): void {
    this.end('quit', null);
    this.arena.contenders = this.arena.contenders.filter((who) => who !== this.player);
  }

  private end(outcome: Result['outcome'], killer: string | null): void {
    this.result ??= { outcome, killer, tick: this.arena.tick, hash: hashOf(this.arena) };
  }
}
