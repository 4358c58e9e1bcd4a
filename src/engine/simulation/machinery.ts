// What machines do beyond moving bodies: they sense the player, warn, and hurt whoever they touch.
import { centreOf, clamp, overlaps, padded, sideOf, type Box, type Point } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Blow, Game } from '../definitions';
import type { Body } from '../physics/arcade';
import type { Machine } from '../physics/machines';
import { isHurtBy } from '../physics/underfoot';
import type { GameState } from '../state';
import { hitPlayer, isBlocked } from './damage';
import { knockOverVillagers, targetsIn } from './targets';

/** px from the player within which a machine is heard, and hurts creatures. */
const AT_WORK = { across: 16 * BLOCK, down: 10 * BLOCK };
/** px above itself at which a machine still senses the player, as when it hangs under a bridge. */
const SENSES_ABOVE = 2 * BLOCK;
/** What a point of a machine's damage is to a creature. */
const STRENGTH_PER_POINT = 2;

/** One that senses the player starts its period when it does so, and rests at 0. */
export function phaseOf({ clock, sprung }: GameState, machine: Machine): number {
  return machine.type.sensesWithin ? clock - (sprung[machine.name] ?? clock) : machine.phaseAt(clock);
}

export function updateMachines(game: Game): void {
  const { state, blocks, events } = game;
  const around = padded(state.player.body, AT_WORK.across, AT_WORK.down);
  for (const machine of blocks.machines) {
    if (!overlaps(machine.sweep, around)) continue;
    const { kind, cues, damage, sensesWithin } = machine.type;
    if (sensesWithin) sense(state, machine, sensesWithin);
    const phase = phaseOf(state, machine);
    const box = machine.boxIn(phase);
    for (const cue of ['warn', 'act'] as const)
      if (cues?.[cue]?.includes(phase))
        events.push({ kind: cue, device: kind, at: levelWith(state.player.body, box ?? machine.sweep) });
    if (box && damage) hurt(game, machine, box, damage);
  }
}

/** The middle of a box, as nearly level with a body as can be: a tall one's own middle may be out of view. */
function levelWith({ center }: Body, box: Box): Point {
  return { x: centreOf(box).x, y: clamp(center.y, box.y, box.y + box.height) };
}

function sense(state: GameState, machine: Machine, within: number): void {
  const { name, type, sweep } = machine;
  const { body, sheltered, dead } = state.player;
  const { [name]: since, ...others } = state.sprung;
  if (since !== undefined && state.clock - since >= type.period) state.sprung = others;
  else if (since === undefined && !sheltered && !dead && overlaps(padded(sweep, within, SENSES_ABOVE), body))
    state.sprung = { ...others, [name]: state.clock };
}

function hurt(game: Game, { name }: Machine, box: Box, damage: number): void {
  const { x } = centreOf(box);
  if (isHurtBy(box, game.state.player.body)) hitPlayer(game, damage, x, name);
  for (const target of targetsIn(game, box)) {
    const { enemy, body } = target;
    const blow: Blow = {
      strength: damage * STRENGTH_PER_POINT,
      side: sideOf(centreOf(body).x - x),
      from: 'everywhere',
      force: 'heavy',
      isHostile: true,
    };
    // It touches on every tick, so a blow that glanced off would clang on every tick too.
    if (enemy && (enemy.hurtTicks > 0 || isBlocked(game, enemy, blow))) continue;
    target.hit(blow);
  }
  knockOverVillagers(game, box);
}
