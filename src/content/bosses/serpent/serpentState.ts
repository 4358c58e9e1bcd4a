import { type Box, lerp, type Point, type Side } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK, seconds } from '../../../engine/core/units';
import type { Boss } from '../../../engine/state';
import type { World } from '../../../engine/world';
import { createSnake, resize, type Snake } from '../../../games/arena/rules/snake';
import { GROUND_ROW } from '../../../generation/world/surface';
import { type MoveKind, repertoireOf } from './repertoire';
import type { Salvo } from './shots';

/**
 * An attack goes from `stalk` through `tell` to `strike` once for each of its moves, and ends `open`.
 * A flight goes from `swoop` through `unroll` to `soar`, and on through `fall` to `open` if a rider reaches the head.
 */
export type Act =
  | 'asleep'
  | 'entrance'
  | 'wait'
  | 'stalk'
  | 'tell'
  | 'strike'
  | 'open'
  | 'swoop'
  | 'unroll'
  | 'soar'
  | 'fall'
  | 'roar'
  | 'dying'
  | 'dead';

/** What it does that is seen and heard. A move's is its tell. */
export type SerpentDeed =
  | MoveKind
  | 'rumble'
  | 'roar'
  | 'strike'
  | 'dig'
  | 'crash'
  | 'soar'
  | 'kindle'
  | 'crack'
  | 'unmask'
  | 'felled'
  | 'clink'
  | 'shed'
  | 'hurt'
  | 'burst'
  | 'sunrise';

export interface Serpent extends Boss {
  readonly snake: Snake;
  act: Act;
  /** Since the act began. */
  ticks: number;
  /** The seed's moves, and those of them that it has made. */
  readonly repertoire: readonly MoveKind[];
  met: MoveKind[];
  /** The last that it roared in, from 0. Its health may be in a later one already. */
  phase: number;
  /** Begun in this phase. */
  attacks: number;
  /** Those that it has yet to make before it next soars. */
  attacksToSoar: number;
  /** What is left of the attack. The first is under way. */
  moves: MoveKind[];
  /** Whether the move follows another of the same attack. */
  chained: boolean;
  /** Whether its body has wounded the player in this attack. */
  hasBitten: boolean;
  /** The side of the player that it comes from. */
  side: Side;
  /** Where the head will be on each tick of a strike or a flight, and what a strike fires. The tell shows both. */
  path: Point[];
  volley: Salvo[];
  /** The plates that have lost their shells in this phase, and those that were struck in this flight. */
  broken: number[];
  lit: number[];
  /** The ticks for which it will yet burn, and those that frost has added to this opening. */
  burning: number;
  chill: number;
  /** The ticks of the game in which it was last hurt, and in which its mask last rang. */
  hurtAt: number | null;
  clinkAt: number | null;
}

/** px from the lair's right end, and under its floor. */
const DEN = { inset: 12 * BLOCK, depth: 3 * BLOCK };

export function newSerpent(world: World, name: string): Serpent {
  const den = { x: at(world.tiles, 0).columns * BLOCK - DEN.inset, y: FLOOR + DEN.depth };
  return {
    kind: 'serpent',
    name,
    snake: createSnake(den, { x: 0, y: -1 }, SEGMENTS.most, SEGMENTS.spacing),
    hp: FULL_HEALTH,
    act: 'asleep',
    ticks: 0,
    repertoire: repertoireOf(world, PHASES.length),
    met: [],
    phase: 0,
    attacks: 0,
    attacksToSoar: 1,
    moves: [],
    chained: false,
    hasBitten: false,
    side: 1,
    path: [],
    volley: [],
    broken: [],
    lit: [],
    burning: 0,
    chill: 0,
    hurtAt: null,
    clinkAt: null,
  };
}

export function begin(serpent: Serpent, act: Act): void {
  serpent.act = act;
  serpent.ticks = serpent.chill = 0;
}

/** Whether its head is on the floor with the mask off, or falling there. It lies so while its shots fly, too. */
export function isDown({ act, ticks, path }: Serpent): boolean {
  return act === 'open' || act === 'fall' || (act === 'strike' && ticks >= path.length);
}

/** The ticks for which this opening lasts. It is a miss that stuns it, so trading blows does not pay. */
export function openingOf(serpent: Serpent): number {
  return (serpent.hasBitten ? BRIEF_OPENING : phaseOf(serpent).opening) + serpent.chill;
}

/** That which its health is in, from 0. */
export function phaseNumber({ hp }: Serpent): number {
  return Math.min(PHASES.length - 1, Math.floor((FULL_HEALTH - hp) / PHASE_HEALTH));
}

export function phaseOf({ phase }: Serpent): Phase {
  return at(PHASES, phase);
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
  /** Ticks for which it circles before an attack, at least, and for which it lies open after one. */
  stalk: number;
  opening: number;
  /** The most moves in an attack. */
  moves: number;
}

export const PHASES: readonly Phase[] = [
  { stalk: seconds(1.2), opening: seconds(2.6), moves: 2 },
  { stalk: seconds(0.8), opening: seconds(2.5), moves: 3 },
  { stalk: seconds(0.6), opening: seconds(2.4), moves: 4 },
];

const BRIEF_OPENING = seconds(1);

export const PHASE_HEALTH = 60;
export const FULL_HEALTH = PHASE_HEALTH * PHASES.length;

/** Points of health in the heart that it drops as a phase ends. */
export const PHASE_HEART = 1;

export const TELL_TICKS = seconds(0.6);
export const ATTACKS_TO_A_FLIGHT = 2;
/** Ticks between the moves of one attack, at least. */
export const CHAIN_TICKS = seconds(0.4);
export const ROAR_TICKS = seconds(2.2);

/** px a tick. The player runs 6. */
export const CRUISE_SPEED = 11;

/** At full health and at none, and the px between them. */
export const SEGMENTS = { most: 64, fewest: 46, spacing: 14 };
/** px from the middle of its path within which it hurts. */
export const GIRTH = 24;
const HEAD_SIZE = { width: 84, height: 60 };

/** The height of the lair's floor, and of the middle of a head that lies on it. */
export const FLOOR = GROUND_ROW * BLOCK;
export const REST = FLOOR - 26;
