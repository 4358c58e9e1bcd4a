// Devices are drawn into a game's frames. These catch one such frame as a picture.
import { type Box, boxOf, padded } from '../engine/core/geometry';
import { at, range } from '../engine/core/lists';
import { stream } from '../engine/core/random';
import { BLOCK } from '../engine/core/units';
import type { MachineType } from '../engine/definitions';
import { Machine } from '../engine/physics/machines';
import { moved } from '../generation/art/brush';
import { css } from '../generation/art/colour';
import { INK } from '../generation/art/gameplayColours';
import type { Look } from '../generation/art/look';
import type { Picture } from '../generation/art/picture';
import type { Frame } from '../objects/frame';
import type { DeviceLook, MachineLook } from '../objects/looks';
import type { Placement } from '../platform/display/spriteBatch';
import type { Figure } from '../platform/display/backend';

/** Where each stands. */
const PLACE = { column: 4, row: 4 };

/** It is shown in the middle of the time for which it is largest. */
export function machineStill(type: MachineType, machineLook: MachineLook, look: Look): Picture {
  const machine = new Machine({ ...PLACE, ...type.specimen, kind: type.kind, phase: 0, side: 1 }, type);
  const heights = range(type.period).map((phase) => machine.boxIn(phase)?.height ?? 0);
  const fullest = range(type.period).filter((phase) => heights[phase] === Math.max(...heights));
  const phase = at(fullest, Math.floor(fullest.length * 0.4));
  return still(machine.track, type.bears, (frame) =>
    machineLook.draw(frame, { machine, phase, box: machine.boxIn(phase) }, look),
  );
}

export function deviceStill(device: DeviceLook, look: Look): Picture {
  const cell = boxOf(PLACE);
  const drawn = still(cell, false, (frame) => device.draw?.(frame, PLACE, look));
  const roll = (purpose: string, index = 0): number => stream('still', purpose, index).next();
  const slab = {
    ...PLACE,
    ...cell,
    open: { top: true, right: true, bottom: false, left: true },
    depth: 0,
    isBuried: false,
    isRock: () => false,
    roll,
    rollBeside: () => 0,
  };
  return {
    bounds: drawn.bounds,
    paint(pen) {
      device.paint?.(pen, slab, css(INK));
      drawn.paint(pen);
    },
  };
}

/** The frame is a stand-in: a floor under the track, and nobody about. A platform may hang from far above. */
function still(track: Box, mayHang: boolean | undefined, draw: (frame: Frame) => void): Picture {
  const floor = (track.y + track.height) / BLOCK;
  const headroom = mayHang ? 2 * BLOCK : BLOCK;
  const view = { ...padded(track, BLOCK), y: track.y - headroom, height: track.height + headroom + 4 };
  const puts: [Figure, Placement][] = [];
  const frame = {
    view,
    time: 0,
    between: 1,
    worldBetween: 1,
    comfort: { shake: false, flashes: false },
    sprites: { put: (figure: Figure, placement: Placement) => puts.push([figure, placement]) },
    game: {
      blocks: { rows: floor + 1, isSolid: (_: number, row: number) => row >= floor },
      state: { player: { body: { velocity: { x: 0, y: 0 } } }, enemies: [], crumbles: [] },
    },
  };
  draw(frame as unknown as Frame);
  puts.sort(([, a], [, b]) => a.depth - b.depth);
  return {
    bounds: view,
    paint(pen) {
      for (const [figure, { x, y, scaleX = 1, scaleY = Math.abs(scaleX), rotation = 0, alpha = 1 }] of puts)
        moved(pen, x, y, () => {
          const picture = figure.picture();
          const { bounds } = picture;
          pen.rotate(rotation);
          pen.scale(scaleX, scaleY);
          pen.globalAlpha = alpha;
          pen.beginPath();
          pen.rect(bounds.x, bounds.y, bounds.width, bounds.height);
          pen.clip();
          picture.paint(pen);
        });
    },
  };
}
