import { type Box, lerp, type Point, type Side } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK, seconds } from '../../../engine/core/units';
import type { Boss } from '../../../engine/state';
import type { World } from '../../../engine/world';
import { createSnake, resize, type Snake } from '../../../games/arena/rules/snake';
import { GROUND_ROW } from '../../../generation/world/surface';

/** An attack goes from `stalk` through `tell` to `strike` once for each of its moves, and ends `open`. */
export type MoveKind = 'dive' | 'sweep' | 'burrow' | 'coil';

export type Act =
  'asleep' | 'entrance' | 'wait' | 'stalk' | 'tell' | 'strike' | 'open' | 'roar' | 'dying' | 'dead';

/** What it does that is seen and heard. */
export type SerpentDeed =
  'rumble' | 'roar' | 'tell' | 'strike' | 'dig' | 'crash' | 'clink' | 'shed' | 'burst';

export interface Serpent extends Boss {
  readonly snake: Snake;
  act: Act;
  /** Since the act began. */
  ticks: number;
  /** Begun in this phase. */
  attacks: number;
  /** What is left of the attack. The first is under way. */
  moves: MoveKind[];
  /** Whether the move follows another of the same attack. */
  chained: boolean;
  /** The side of the player that it comes from. */
  side: Side;
  /** Where the head will be on each tick of the strike. The tell shows it. */
  path: Point[];
  /** The damage taken in this opening. */
  taken: number;
  /** The ticks of the game in which it was last hurt, and in which its armour last rang. */
  hurtAt: number | null;
  clinkAt: number | null;
}

/** px from the lair's right end, and under its floor. */
const DEN = { inset: 12 * BLOCK, depth: 3 * BLOCK };

export function newSerpent({ tiles }: World, name: string): Serpent {
  const den = { x: at(tiles, 0).columns * BLOCK - DEN.inset, y: FLOOR + DEN.depth };
  return {
    kind: 'serpent',
    name,
    snake: createSnake(den, { x: 0, y: -1 }, SEGMENTS.most, SEGMENTS.spacing),
    hp: FULL_HEALTH,
    act: 'asleep',
    ticks: 0,
    attacks: 0,
    moves: [],
    chained: false,
    side: 1,
    path: [],
    taken: 0,
    hurtAt: null,
    clinkAt: null,
  };
}

export function begin(serpent: Serpent, act: Act): void {
  serpent.act = act;
  serpent.ticks = 0;
}

/** From 0. */
export function phaseNumber({ hp }: Serpent): number {
  return Math.min(PHASES.length - 1, Math.floor((FULL_HEALTH - hp) / PHASE_HEALTH));
}

export function phaseOf(serpent: Serpent): Phase {
  return at(PHASES, phaseNumber(serpent));
}

/** Its length follows its health. Gives the segments that fell off. */
export function setHealth(serpent: Serpent, hp: number): Point[] {
  const length = Math.ceil(lerp(SEGMENTS.fewest, SEGMENTS.most, hp / FULL_HEALTH));
  const lost = serpent.snake.segments.slice(length);
  serpent.hp = hp;
  resize(serpent.snake, length);
  return lost;
}

export function headBox({ snake: { head } }: Serpent): Box {
  return { x: head.x - HEAD_SIZE.width / 2, y: head.y - HEAD_SIZE.height / 2, ...HEAD_SIZE };
}

export interface Phase {
  title: string;
  damage: number;
  /** Ticks for which it circles before an attack, at least, and for which it lies open after one. */
  stalk: number;
  opening: number;
  /** Each is a chain of moves. They come in this order first, so that a new move is met alone; then at random. */
  attacks: readonly (readonly MoveKind[])[];
}

export const PHASES: readonly Phase[] = [
  {
    title: 'It dives',
    damage: 1,
    stalk: seconds(1.7),
    opening: seconds(2.2),
    attacks: [['dive'], ['sweep'], ['dive', 'dive'], ['sweep', 'dive'], ['dive', 'sweep']],
  },
  {
    title: 'It burrows',
    damage: 1,
    stalk: seconds(1.4),
    opening: seconds(2),
    attacks: [
      ['burrow'],
      ['burrow', 'burrow', 'burrow'],
      ['dive', 'burrow', 'sweep'],
      ['sweep', 'burrow', 'burrow'],
    ],
  },
  {
    title: 'It coils',
    damage: 2,
    stalk: seconds(1.1),
    opening: seconds(1.9),
    attacks: [['coil'], ['burrow', 'sweep', 'dive'], ['coil', 'dive', 'dive'], ['sweep', 'burrow', 'coil']],
  },
];

export const PHASE_HEALTH = 20;
export const FULL_HEALTH = PHASE_HEALTH * PHASES.length;
/** The damage at which it tears itself out of an opening, so that no weapon skips a phase. */
export const OPENING_LIMIT = 5;

/** Points of health in the heart that it drops as a phase ends. */
export const PHASE_HEART = 2;

export const TELL_TICKS = seconds(0.6);
/** Ticks between the moves of one attack, at least. */
export const CHAIN_TICKS = seconds(0.4);
export const ROAR_TICKS = seconds(2.2);

/** px a tick. The player runs 6. */
export const CRUISE_SPEED = 11;

/** At full health and at none, and the px between them. */
export const SEGMENTS = { most: 64, fewest: 30, spacing: 14 };
/** px from the middle of its path within which it hurts. */
export const GIRTH = 24;
const HEAD_SIZE = { width: 84, height: 60 };

/** The height of the lair's floor, and of the middle of a head that lies on it. */
export const FLOOR = GROUND_ROW * BLOCK;
export const REST = FLOOR - 26;
