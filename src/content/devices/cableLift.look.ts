import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { CYCLE } from '../../engine/physics/machines';
import { around, bar, edged, fill, oval, rounded, stroke } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, IRON, paintPart, STEEL } from '../../generation/art/pictures/parts';
import { dimmed } from '../../generation/art/terrain/material';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { DECK } from './cableLift';
import { BEHIND_ROCK, putLine, putStem } from './machineMotion.look';
import { cord, DARK_IRON, mast, paintRivet, TREAD, upward } from './machineParts.look';

const ENAMEL = oklch(0.66, 0.11, 190);
const RAIL = oklch(0.72, 0.035, 260);
/** px: from the middle to each rail, and of the wheel above the top of the ride. */
const GAUGE = 15;
const HEAD = 20;

const deck = named('lift deck', deckPicture);
const wheel = named('lift wheel', wheelPicture);
const buffer = named('lift buffer', bufferPicture);

/** A deck that a wheel hauls up a mast. The rails are bright for just as far as it rides. */
export const cableLiftLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }, { palette }) {
    if (!box) return;
    const { sprites } = frame;
    const x = track.x + track.width / 2;
    const [top, foot] = [track.y - HEAD, track.y + track.height - BLOCK + 32];
    const depth = BEHIND_ROCK;
    putStem(frame, mast(dimmed(palette, 270, 0.5), GAUGE * 2), { x, y: track.y });
    for (const rail of SIDES.map((side) => x + side * GAUGE))
      putLine(frame, cord(RAIL, 4), { x: rail, y: top }, { x: rail, y: foot }, { depth });
    putLine(frame, cord(BRASS, 2), { x, y: top }, { x, y: box.y }, { depth });
    sprites.put(buffer(), { x, y: foot, depth });
    sprites.put(wheel(), { x, y: top, rotation: box.y / 16, depth });
    sprites.put(deck(box.width), { x, y: box.y, depth: Depth.Prop });
    const scaleY = phase < CYCLE / 2 ? 0.6 : -0.6;
    sprites.put(upward(TREAD), { x, y: box.y + 17, scaleX: 0.6, scaleY, depth: Depth.Prop });
  },
  acts: {
    act: {
      sound: [
        { wave: 'triangle', from: 150, to: 110, length: 0.07, volume: 0.12 },
        { wave: 'sine', from: 90, to: 130, length: 0.35, volume: 0.08, attack: 0.15 },
      ],
    },
  },
};

/** (0, 0) is the middle of its top. */
function deckPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: { x: -half - 3, y: -3, width: width + 6, height: 36 },
    paint(pen) {
      const braces = `M${8 - half} 10 L-12 26 H12 L${half - 8} 10 M${-half / 2} 10 v8 M${half / 2} 10 v8`;
      stroke(pen, braces, css(INK), 6);
      stroke(pen, braces, css(BRASS), 2.5);
      paintPart(pen, rounded(-half, 0, width, DECK, [2, 2, 5, 5]), ENAMEL, [0, DECK], 2);
      fill(pen, rounded(-half, 0, width, 4, [2, 2, 0, 0]), css(TREAD));
      bar(pen, -half, 4, width, 1, css(INK, 0.45));
      for (const index of range(width / 15)) paintRivet(pen, -half + 7.5 + index * 15, 8.3, 1.2);
      paintPart(pen, oval(0, 18, 11), BRASS, [7, 29], 1.6);
      fill(pen, oval(0, 18, 8.8), css(DARK_IRON));
    },
  };
}

function wheelPicture(): Picture {
  return {
    bounds: around(21),
    paint(pen) {
      const spokes = 'M-15 0 H15 M-7.5 -13 L7.5 13 M7.5 -13 L-7.5 13';
      for (const shape of [spokes, oval(0, 0, 16)]) stroke(pen, shape, css(INK), 6.5);
      stroke(pen, spokes, css(IRON), 3);
      stroke(pen, oval(0, 0, 16), css(BRASS), 3.5);
      edged(pen, oval(0, 0, 3.5), css(STEEL), css(INK), 1.4);
    },
  };
}

function bufferPicture(): Picture {
  return {
    bounds: around(24, 9),
    paint(pen) {
      paintPart(pen, 'M-20 -4 H20 l-5 10 H-15 z', IRON, [-4, 6], 1.5);
      for (const side of SIDES) paintRivet(pen, side * 12, 0.5);
    },
  };
}
