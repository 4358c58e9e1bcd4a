import { stream } from '../engine/core/random';
import { seconds } from '../engine/core/units';
import { Namer } from '../generation/world/names';
import { createBrain } from './bots/brain';
import { restock } from '../games/arena/rules/food';
import { Grid } from '../games/arena/rules/spatialGrid';
import { spawn } from '../games/arena/rules/snakeSpawning';
import type { Arena, Contender } from '../games/arena/rules/arenaState';
import { tick } from '../games/arena/rules/arenaTick';
import { BOTS, FIRST_LENGTH } from '../games/arena/rules/arenaTuning';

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
    bodies: new Grid(),
    larder: new Grid(),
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
