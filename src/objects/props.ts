// The things that stay in one place: zones, machines, furnishings and gates.
import { type Box, boxOf, footOf, lerp, overlaps, padded, type Place, wrap } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import { CRACK_HEALTH } from '../engine/simulation/changingBlocks';
import { plansInPlay } from '../engine/simulation/errands';
import { phaseOf } from '../engine/simulation/machinery';
import { isExitOpen } from '../engine/simulation/quests';
import { WHITE } from '../generation/art/colour';
import type { Look } from '../generation/art/look';
import { ZONES, type ZoneStyle } from '../generation/art/pictures/zones';
import { Depth } from './depths';
import { figures } from './figures';
import { type Frame, isNear } from './frame';
import type { Looks } from './looks';
import { motes } from './motion';
import { Rank } from './words/labels';

/** Sparks that rise through a zone's beam. */
const MOTES = { count: 4, ticks: 110, rise: 110 };

export function drawZones(frame: Frame, looks: Looks): void {
  const { game } = frame;
  for (const plan of plansInPlay(game)) looks.quests.get(plan.kind).draw?.(frame, plan);

  const { exit } = game.world;
  if (!exit || !isNear(frame, exit)) return;
  if (isExitOpen(game)) {
    drawZone(frame, ZONES.exit, exit);
  } else {
    const { x, y } = footOf(exit);
    frame.sprites.put(figures.zone(ZONES.exit), { x, y, alpha: 0.45, depth: Depth.Prop });
    if (!game.world.finale)
      frame.labels.add({ x, y: y - 50, text: 'Shut until the\nquests are done', rank: Rank.Thing });
  }
}

export function drawZone(frame: Frame, style: ZoneStyle, place: Place): void {
  if (!isNear(frame, place)) return;
  const { x, y } = footOf(place);
  frame.sprites.put(figures.zone(style), { x, y, depth: Depth.Prop });
  for (const { index, age } of motes(frame.time, MOTES.count, MOTES.ticks)) {
    frame.sprites.put(figures.spark(style.colour), {
      x: x + Math.sin(index * 2.4 + age * 3) * 13,
      y: y - BLOCK - age * MOTES.rise,
      scaleX: 0.5,
      alpha: 1 - age,
      depth: Depth.Prop,
    });
  }
}

/** Blocks beyond its track that a machine's ropes, housing or spray may reach. */
const MACHINE_REACH = 8;

export function drawMachines(frame: Frame, looks: Looks, look: Look): void {
  const { game, worldBetween } = frame;
  const { state, blocks } = game;
  const near = padded(frame.view, MACHINE_REACH * BLOCK);
  for (const machine of blocks.machines.filter(({ track }) => overlaps(track, near))) {
    const { kind, period, sensesWithin } = machine.type;
    const now = phaseOf(state, machine);
    const last = sensesWithin ? Math.max(0, now - 1) : wrap(now - 1, period);
    const [from, to] = [machine.boxIn(last), machine.boxIn(now)];
    const along = (edge: keyof Box): number =>
      lerp(from?.[edge] ?? to?.[edge] ?? 0, to?.[edge] ?? 0, worldBetween);
    const box = to && { x: along('x'), y: along('y'), width: along('width'), height: along('height') };
    const phase = now === 0 ? 0 : now - 1 + worldBetween;
    looks.machines.get(kind).draw(frame, { machine, box, phase }, look);
  }
}

/** Crates, loot, cracks and switches. */
export function drawFurnishings(frame: Frame, looks: Looks): void {
  const {
    game: { state, world },
    sprites,
    time,
  } = frame;
  for (const { place } of state.crates.filter((it) => isNear(frame, it.place))) {
    sprites.put(figures.crate(), { ...footOf(place), depth: Depth.Prop });
  }
  for (const { kind, place } of state.loot.filter((it) => isNear(frame, it.place))) {
    const { x, y: floor } = footOf(place);
    const y = floor - BLOCK / 2 + Math.sin(time / 12 + place.column) * 3;
    sprites.put(figures.glow(WHITE, 34), { x, y, alpha: 0.6, depth: Depth.Shadow });
    sprites.put(figures.of('pickup', looks.pickups.get(kind)), { x, y, depth: Depth.Item });
  }

  world.secrets.forEach(({ cracks }, index) => {
    const damage = state.secrets[index] ?? 0;
    if (damage >= CRACK_HEALTH) return;
    const figure = figures.crack(damage === 0 ? 0 : damage === 1 ? 1 : 2);
    for (const crack of cracks.filter((it) => isNear(frame, it)))
      sprites.put(figure, { ...footOf(crack), depth: Depth.Prop });
  });

  world.triggers.forEach(({ by, area }, index) => {
    if (by === 'area' || !isNear(frame, area)) return;
    sprites.put(figures[by](state.triggersFired[index] ?? false), { ...footOf(area), depth: Depth.Prop });
    const { x, y } = footOf(area);
    if (!state.triggersFired[index])
      frame.labels.add({ x, y: y - 46, text: 'Opens the gate', rank: Rank.Thing });
  });
}

/** Ticks in which an opened gate rises out of sight. */
const RISE_TICKS = 45;

export class Gates {
  /** When each was last seen shut. */
  private readonly shutAt: number[] = [];

  draw(frame: Frame): void {
    const {
      game: { state, world },
      sprites,
      time,
    } = frame;
    world.gates.forEach(({ column, row, rows }, index) => {
      if (!state.gatesOpen[index]) this.shutAt[index] = time;
      const risen = ((time - (this.shutAt[index] ?? -Infinity)) / RISE_TICKS) ** 2 * rows;
      const foot = { column, row: row + rows - 1 };
      if (risen >= rows || !overlaps(boxOf({ column, row, rows, columns: 1 }), frame.view)) return;
      const { x, y } = footOf(foot);
      for (const step of range(Math.ceil(rows - risen))) {
        if (!isNear(frame, { column, row: foot.row - step - Math.floor(risen) })) continue;
        sprites.put(figures.gate(step === 0 ? 'foot' : 'bars'), {
          x,
          y: y - (step + risen) * BLOCK,
          depth: Depth.Prop,
        });
      }
    });
  }
}
