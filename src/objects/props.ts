// The things that stay in one place: zones, springs and crumbling blocks.
import { boxOf, footOf, overlaps, padded, type Place } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import { ZONE_COLOURS } from '../generation/art/gameplayColours';
import type { ZoneKind } from '../engine/world';
import { SPRING_SPEED } from '../physics/tuning';
import { crumbleAt } from '../engine/simulation/changingBlocks';
import { isExitOpen } from '../engine/simulation/quests';
import { isVisited } from '../content/quests/visit';
import { Depth } from './depths';
import { figures } from './figures';
import { isNear, type Frame } from './frame';
import { Rank } from './words/labels';
import type { TileView } from './land/tileView';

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
    frame.stickers.put(figures.zone('exit'), { x, y, alpha: 0.45, depth: Depth.Prop });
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
    frame.stickers.put(figures.spring(isSprung), { ...footOf(place), depth: Depth.Prop });
  }
  for (const place of crumbling.filter((it) => isNear(frame, it))) {
    const { x, y } = footOf(place);
    const crumble = crumbleAt(state, place);
    const isGiving = crumble && !crumble.fallen;
    const tremble = isGiving && frame.comfort.shake ? Math.sin(frame.time * 2 + place.column) * 2 : 0;
    // A trace of a fallen block shows that it will be back.
    frame.stickers.put(figures.crumbling(look), {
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
  frame.stickers.put(figures.zone(kind), { x, y, depth: Depth.Prop });
  for (const mote of range(MOTES.count)) {
    const age = (frame.time / MOTES.ticks + mote / MOTES.count) % 1;
    frame.stickers.put(figures.spark(ZONE_COLOURS[kind]), {
      x: x + Math.sin(mote * 2.4 + age * 3) * 13,
      y: y - BLOCK - age * MOTES.rise,
      scaleX: 0.5,
      alpha: 1 - age,
      depth: Depth.Prop,
    });
  }
}
