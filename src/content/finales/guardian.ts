import { centreOf } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { BLOCK, seconds } from '../../engine/core/units';
import type { EnemyType, Game } from '../../engine/definitions';
import { face } from '../../engine/physics/movement';
import { continueAttack, windUp } from '../../engine/simulation/attacks';
import { crackUnder } from '../../engine/simulation/changingBlocks';
import { isInFinale } from '../../engine/simulation/finale';
import type { Enemy } from '../../engine/state';
import { endOf } from '../../generation/world/composed/plot';
import type { Segment } from '../../generation/world/composed/segment';
import { beatOf, unlit } from '../../generation/world/composed/story';
import { defineFinale } from '../../generation/world/recipes';
import { playEffect } from '../powers';
import { GUARDIAN_MOVES, type GuardianMove, stride } from './guardianMoves';

/** px across. A jump clears it. */
export const GIANT_SIZE = 84;

/** Columns of floor on each side of its room's device, and blocks of air over that. */
const ROOM = { wing: 9, height: 5 };
const MOVES_EACH = 3;
/** In its first phase and its second: px/s at which it closes in, and ticks between its moves. */
const PHASES = [
  { speed: 2.5 * BLOCK, rest: seconds(1.1) },
  { speed: 4 * BLOCK, rest: seconds(0.6) },
];
/** Each time that it loses one of so many shares of its health, it hardens until it has made every move that it has. */
const SHARES = 5;

/** px from the player within which it is sure to be in view. */
const IN_VIEW = { across: 8 * BLOCK, below: 4.5 * BLOCK };

/** Ticks for which it roars as it wakes, and as its second phase begins. */
const ROAR = seconds(1.1);
/** Ticks of closing in after which it makes its move from wherever it is. */
const PATIENCE = seconds(1.2);

export const ASLEEP = -1;

export interface GuardianMemory {
  /** `ASLEEP`, or among the `PHASES`. */
  phase: number;
  /** Ticks since its last move, which are below 0 while it roars. */
  ticks: number;
  movesMade: number;
  movesEnded: number;
  /** The shares of its health that it has hardened for, and the moves that it has yet to make before it softens. */
  sharesLeft: number;
  hardFor: number;
}

/** A giant of one of the world's species, in a room with one of its devices. */
export const guardian = defineFinale({
  kind: 'guardian',
  parTicks: seconds(60),
  wording: (_, { foe = '' }) => `Defeat ${foe}`,
  lay(course, { stories }) {
    const furnished = stories.find((story) => 'furnish' in story);
    const room: Segment = {
      draw(plot, { low }) {
        plot.ground(ROOM.wing - 1, low);
        furnished?.furnish?.(plot, low);
        const wing = plot.ground(ROOM.wing, low);
        plot.floors.push({ x: 0, width: plot.width, level: low + ROOM.height });
        plot.mark('exit', { ...wing, x: endOf(wing) - 2, width: 1 });
      },
    };
    course.lay({ ...unlit(beatOf('guardian', room)), rest: 1 }, 0);
  },
  plan({ roster, landscape: { end }, namer, enemies, stage }, { side }) {
    const { kind } = at(
      roster.enemies.filter(({ type }) => canBeGiant(type)),
      -1,
    ).type;
    const health = stage.guardianHealth;
    const home = { column: end.column - 3 * side, row: end.row };
    const foe = namer.next();
    enemies.push({ name: foe, kind: giantKind(kind), home, elite: true, health, strength: 1, defence: 0 });
    return { foe };
  },
});

/** One that keeps to the floor. */
export function canBeGiant({ traits, gait }: EnemyType): boolean {
  return !!traits && !gait.isElusive;
}

export function giantKind(species: string): string {
  return `giant ${species}`;
}

/** A shield still blocks, and spikes still wound. Any other quirk is only worn. */
export function giantOf(species: EnemyType, repertoire = movesOf): EnemyType<GuardianMemory> {
  const { kind, traits, quirk } = species;
  return {
    kind: giantKind(kind),
    traits,
    temper: 'hostile',
    size: GIANT_SIZE,
    isMassive: true,
    moves: GUARDIAN_MOVES,
    gait: { isElusive: false, update: (game, enemy) => guard(game, enemy, repertoire) },
    quirk: {
      // It cannot be worn down from outside its room.
      blocks: (enemy, blow) =>
        enemy.memory.phase === ASLEEP || isHard(enemy) || !!quirk?.blocks?.(enemy, blow),
      repels: (enemy, striker) => !!quirk?.repels?.(enemy, striker),
      update(game, enemy) {
        const isSpiked = !!quirk?.repels;
        if (isSpiked) quirk.update?.(game, enemy);
      },
    },
    memory: () => ({ phase: ASLEEP, ticks: 0, movesMade: 0, movesEnded: 0, sharesLeft: 0, hardFor: 0 }),
  };
}

/** Blows glance off it. They still lift. */
export function isHard(enemy: Enemy<GuardianMemory>): boolean {
  return enemy.memory.hardFor > 0 || sharesOf(enemy) < enemy.memory.sharesLeft;
}

function sharesOf({ hp, health }: Enemy): number {
  return Math.ceil((SHARES * hp) / health);
}

function phaseByHealth({ hp, health }: Enemy): number {
  return hp > health / 2 ? 0 : 1;
}

/** Its last move is kept for the second phase. */
function movesIn(phase: number): number {
  return MOVES_EACH - 1 + phase;
}

function harden(game: Game, enemy: Enemy<GuardianMemory>): void {
  const { memory, body } = enemy;
  const sharesLeft = sharesOf(enemy);
  // A save keeps no memory, so a wounded one comes back hard, or a reload would soften it.
  const owed = (memory.sharesLeft || Math.min(SHARES, sharesLeft + 1)) - sharesLeft;
  memory.sharesLeft = sharesLeft;
  if (owed <= 0) return;
  if (!isHard(enemy)) playEffect(game, 'harden', centreOf(body));
  // A move that is already under way does not count, so it has one more to end.
  const unfinished = enemy.attack && !isHard(enemy) ? 1 : 0;
  memory.hardFor += owed * movesIn(phaseByHealth(enemy)) + unfinished;
}

/** A move counts however it ends, even if it is broken off. */
function soften(game: Game, enemy: Enemy<GuardianMemory>): void {
  const { memory, attack, body } = enemy;
  if (attack || memory.movesEnded === memory.movesMade) return;
  memory.movesEnded = memory.movesMade;
  if (isHard(enemy) && --memory.hardFor === 0) playEffect(game, 'soften', centreOf(body));
}

/** Its species' own attack writ large, and two that its name picks. One of them always answers a player who bounces on it. */
export function movesOf({ world, content }: Game, { name, kind }: Enemy): GuardianMove[] {
  const { traits = [] } = content.enemies.get(kind);
  const deck = stream(world.seed, 'guardian', name).shuffled(GUARDIAN_MOVES);
  const own = deck.find(({ giantFormOf }) => giantFormOf && traits.includes(giantFormOf)) ?? at(deck, 0);
  const upward = deck.find((it) => it !== own && it.reachesUp);
  return [...new Set([own, upward ?? own, ...deck])].slice(0, MOVES_EACH);
}

function guard(game: Game, enemy: Enemy<GuardianMemory>, repertoire: typeof movesOf): void {
  const { memory, body, attack } = enemy;
  const { player } = game.state;
  const isAwake = isInFinale(game) && !player.dead && !player.sheltered;
  const phase = isAwake ? phaseByHealth(enemy) : ASLEEP;
  let speed = 0;
  enemy.strandedTicks = 0;
  harden(game, enemy);
  soften(game, enemy);
  if (attack) {
    continueAttack(game, enemy, attack);
  } else if (phase !== memory.phase) {
    Object.assign(memory, { phase, ticks: -ROAR });
    if (isAwake) playEffect(game, 'roar', centreOf(body));
  } else if (isAwake && ++memory.ticks > at(PHASES, phase).rest) {
    speed = closeIn(game, enemy, repertoire(game, enemy));
  }
  stride(game, enemy, speed);
  // Or it could sit out the fight on a ledge that bears nobody else.
  if (enemy.grounded) crackUnder(game, body);
}

/** Gives the px/s at which it walks. */
function closeIn(game: Game, enemy: Enemy<GuardianMemory>, known: readonly GuardianMove[]): number {
  const { memory, body } = enemy;
  const { phase } = memory;
  const { speed, rest } = at(PHASES, phase);
  const prey = game.state.player.body;
  const moves = known.slice(0, movesIn(phase));
  const next = at(moves, memory.movesMade % moves.length);
  const gap = Math.abs(prey.center.x - body.center.x);
  face(enemy, prey);
  // It never begins a move from outside the view, or while a device holds it aloft.
  const isInView = gap <= IN_VIEW.across && body.y - prey.y <= IN_VIEW.below;
  if (!enemy.grounded || !isInView || (gap > next.range && memory.ticks < rest + PATIENCE)) return speed;
  enemy.move = GUARDIAN_MOVES.indexOf(next);
  Object.assign(memory, { ticks: 0, movesMade: memory.movesMade + 1 });
  windUp(game, enemy);
  return 0;
}
