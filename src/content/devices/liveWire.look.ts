import { distanceToBox, lerp, padded, type Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { BLOCK } from '../../engine/core/units';
import { bar, fill, rounded, stroke, withStops } from '../../generation/art/brush';
import { type Colour, css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { FLAME, IRON, paintPart } from '../../generation/art/pictures/parts';
import { dimmed } from '../../generation/art/terrain/material';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { cel } from '../../objects/motion';
import { cableOf, WIRE } from './liveWire';
import { BEHIND_ROCK, progress, putLine, putStem, roofAbove } from './machineMotion.look';
import { cord, lamp, mast, putThreat } from './machineParts.look';

/** Red even while it is dead, or it would pass for a pole. */
const COPPER = oklch(0.56, 0.19, 28);
const PORCELAIN = oklch(0.9, 0.05, 185);
/** px from an upright wire to the pylon that holds it. */
const ARM = 34;
const ARCS = 4;

const insulator = named('insulator', insulatorPicture);
const gallows = named('wire gallows', gallowsPicture);
const arc = named('wire arc', arcPicture);

/** Red heat creeps in from both ends, and the current comes on as it meets. */
export const liveWireLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }, { palette }) {
    const { sprites } = frame;
    const cable = cableOf(track);
    const isUpright = cable.height > cable.width;
    const thickness = Math.min(cable.width, cable.height);
    const { x, y, width, height } = isUpright
      ? padded(cable, -thickness / 2, 0)
      : padded(cable, 0, -thickness / 2);
    const along = (share: number): Point => ({ x: x + width * share, y: y + height * share });
    const warning = progress(phase, WIRE.warns, WIRE.on);

    if (isUpright && roofAbove(frame, along(0), 1) === undefined) {
      const colour = dimmed(palette, 270, 0.5);
      putStem(frame, mast(colour, 10), { x: x + ARM, y });
      sprites.put(gallows(colour), { x, y, depth: BEHIND_ROCK });
    }
    if (!box) putThreat(frame, cable, warning);
    putLine(frame, cord(COPPER, 3), along(0), along(1));
    if (box) drawCurrent(frame, along, (width + height) / BLOCK, thickness, isUpright);

    for (const end of [0, 1]) {
      if (warning > 0 && !box) {
        const front = along(lerp(end, 0.5, warning));
        putLine(frame, cord(DANGER, 4), along(end), front);
        sprites.put(figures.glow(DANGER, 24), { ...front, depth: Depth.Prop });
        sprites.put(figures.spark(FLAME), { ...front, scaleX: 1.3, depth: Depth.Prop });
      }
      const hangs = isUpright && end === 0 ? -1 : 1;
      const base = isUpright ? along(end) : { x: x + lerp(6, width - 6, end), y: y + thickness / 2 };
      const bulb = { x: base.x, y: base.y - 23 * hangs, depth: Depth.Prop };
      sprites.put(insulator(), { ...base, scaleY: hangs, depth: Depth.Prop });
      if (warning > 0) sprites.put(figures.glow(DANGER, 24), { ...bulb, alpha: warning });
      sprites.put(lamp(warning > 0), bulb);
    }
  },
  acts: {
    warn: {
      sound: [0, 0.16, 0.28].map((delay) => ({
        wave: 'noise',
        from: 4600,
        length: 0.025,
        volume: 0.2,
        delay,
      })),
    },
    act: {
      sound: [
        { wave: 'sawtooth', from: 118, to: 112, length: 0.4, volume: 0.08 },
        { wave: 'noise', from: 3400, to: 2200, length: 0.12, volume: 0.16 },
      ],
    },
  },
};

function drawCurrent(
  { sprites, comfort, time, view }: Frame,
  along: (share: number) => Point,
  blocks: number,
  thickness: number,
  isUpright: boolean,
): void {
  for (const index of range(blocks)) {
    const start = along(index / blocks);
    if (distanceToBox(start, view) > BLOCK) continue;
    const shape = cel((comfort.flashes ? time : 0) + index * 9, ARCS, 3);
    sprites.put(arc(shape, thickness, isUpright), { ...start, depth: Depth.Prop });
  }
}

/** A block of current that runs right, or else down, from (0, 0). Its ends join those of any other. */
function arcPicture(shape: number, thickness: number, isUpright: boolean): Picture {
  const halo = thickness + 6;
  return {
    bounds: isUpright
      ? { x: -halo, y: 0, width: halo * 2, height: BLOCK }
      : { x: 0, y: -halo, width: BLOCK, height: halo * 2 },
    paint(pen) {
      if (isUpright) pen.rotate(Math.PI / 2);
      const light = [0, 0.14, 0.5, 0.8, 0.5, 0.14, 0].map((alpha) => css(DANGER, alpha));
      bar(pen, -1, -halo, BLOCK + 2, halo * 2, withStops(pen.createLinearGradient(0, -halo, 0, halo), light));
      const random = stream(String(shape), 'art', 'arc');
      const zigzag = (side: number): string => {
        const kinks = range(4).map((kink) => {
          const across = (side * (-1) ** kink * random.between(0.3, 1) * thickness) / 2;
          return `L${(kink + random.between(0.2, 0.8)) * (BLOCK / 4)} ${across}`;
        });
        return `M0 0 ${kinks.join(' ')} L${BLOCK} 0`;
      };
      const bolt = zigzag(1);
      stroke(pen, bolt, css(DANGER), 7);
      stroke(pen, zigzag(-1), css(FLAME), 1.2);
      stroke(pen, bolt, css(WHITE), 2.8);
    },
  };
}

/** It stands on (0, 0). */
function insulatorPicture(): Picture {
  return {
    bounds: { x: -13, y: -22, width: 26, height: 25 },
    paint(pen) {
      paintPart(pen, rounded(-6, -20, 12, 20, 1), IRON, [-20, 0], 1.4);
      for (const rib of range(3)) {
        const [half, y] = [10.5 - rib * 1.5, -7 - rib * 5.5];
        paintPart(pen, rounded(-half, y, half * 2, 3.6, 2), PORCELAIN, [y, y + 4], 1.3);
      }
      fill(pen, rounded(-9, -2, 18, 3, 1), css(INK));
    },
  };
}

/** The head of a pylon, from whose arm a wire hangs at (0, 0). */
function gallowsPicture(colour: Colour): Picture {
  return {
    bounds: { x: -12, y: -32, width: ARM + 22, height: 54 },
    paint(pen) {
      const peak = `M${ARM - 5} 0 L${ARM} -29 L${ARM + 5} 0`;
      stroke(pen, `${peak} H-9 M-4 -1 L${ARM - 1} -22 M10 0 L${ARM - 5} 19`, css(colour), 3);
    },
  };
}
