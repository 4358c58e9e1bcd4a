// The things that stay in one place: zones, springs and crumbling blocks.
import { isVisited } from '../content/quests/visit';
import { boxOf, footOf, overlaps, padded, type Place } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import { SPRING_SPEED } from '../engine/physics/movement';
import { CRACK_HEALTH, crumbleAt } from '../engine/simulation/changingBlocks';
import { isExitOpen } from '../engine/simulation/quests';
import type { ZoneKind } from '../engine/world';
import { WHITE } from '../generation/art/colour';
import { ZONE_COLOURS } from '../generation/art/gameplayColours';
import { figures } from './figures';
import { Depth, isNear, type Frame } from './frame';
import type { TileView } from './land/tileView';
import { Rank } from './words/labels';

/** Sparks that rise through a zone's beam. */
const MOTES = { count: 4, ticks: 110, rise: 110 };

export function drawZones(frame: Frame): void {
  const { game } = frame;
  for (const quest of game.world.quests) {
    if (quest.kind === 'deliver') drawZone(frame, 'deliver', quest.zone);
    if (quest.kind !== 'visit') continue;
    for (const zone of quest.zones) if (!isVisited(game.state, zone)) drawZone(frame, 'visit', zone);
  }

  const { exit } = game.world;
  if (!exit || !isNear(frame, exit)) return;
  if (isExitOpen(game)) {
    drawZone(frame, 'exit', exit);
  } else {
    const { x, y } = footOf(exit);
    frame.sprites.put(figures.zone('exit'), { x, y, alpha: 0.45, depth: Depth.Prop });
    frame.labels.add({ x, y: y - 50, text: 'Shut until the\nquests are done', rank: Rank.Thing });
  }
}

export function drawDevices(frame: Frame, { springs, crumbling, look }: TileView): void {
  const { state } = frame.game;
  for (const place of springs.filter((it) => isNear(frame, it))) {
    const isSprung = [state.player, ...state.enemies].some(
      ({ body }) =>
        body.velocity.y < -SPRING_SPEED * 0.75 && overlaps(body, padded(boxOf(place), 0, 3 * BLOCK)),
    );
    frame.sprites.put(figures.spring(isSprung), { ...footOf(place), depth: Depth.Prop });
  }
  for (const place of crumbling.filter((it) => isNear(frame, it))) {
    const { x, y } = footOf(place);
    const crumble = crumbleAt(state, place);
    const isGiving = crumble && !crumble.fallen;
    const tremble = isGiving && frame.comfort.shake ? Math.sin(frame.time * 2 + place.column) * 2 : 0;
    // A trace of a fallen block shows that it will be back.
    frame.sprites.put(figures.crumbling(look), {
      x: x + tremble,
      y: isGiving ? y + 3 : y,
      alpha: crumble?.fallen ? 0.14 : 1,
      depth: Depth.Prop,
    });
  }
}

function drawZone(frame: Frame, kind: ZoneKind, place: Place): void {
  if (!isNear(frame, place)) return;
  const { x, y } = footOf(place);
  frame.sprites.put(figures.zone(kind), { x, y, depth: Depth.Prop });
  for (const mote of range(MOTES.count)) {
    const age = (frame.time / MOTES.ticks + mote / MOTES.count) % 1;
    frame.sprites.put(figures.spark(ZONE_COLOURS[kind]), {
      x: x + Math.sin(mote * 2.4 + age * 3) * 13,
      y: y - BLOCK - age * MOTES.rise,
      scaleX: 0.5,
      alpha: 1 - age,
      depth: Depth.Prop,
    });
  }
}

// Crates, loot, cracks, gates and switches.

export function drawFurnishings(frame: Frame): void {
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
    sprites.put(figures.loot(kind), { x, y, depth: Depth.Item });
  }

  if (world.vault && isNear(frame, world.vault.place)) {
    sprites.put(figures.vault(state.vaultOpen), { ...footOf(world.vault.place), depth: Depth.Prop });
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
      if (risen >= rows || !isNear(frame, foot)) return;
      const { x, y } = footOf(foot);
      for (const step of range(Math.ceil(rows - risen))) {
        sprites.put(figures.gate(step === 0 ? 'foot' : 'bars'), {
          x,
          y: y - (step + risen) * BLOCK,
          depth: Depth.Prop,
        });
      }
    });
  }
}
