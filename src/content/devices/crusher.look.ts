import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { bar, edged, fade, fill, rounded, within } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, FLAME, IRON, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { shudder } from '../../objects/motion';
import { CRUSHER } from './crusher';
import { progress } from './machineMotion.look';
import { DARK_IRON, lamp, paintRivet, putShaft, putThreat, turned } from './machineParts.look';

const CHROME = oklch(0.76, 0.03, 255);
/** px of the head, and of the cylinder in the roof that it draws back into. */
const HEAD = 46;
const HOUSING = 34;
const TEETH = 5;

const head = named('crusher head', headPicture);
const piston = named('crusher piston', pistonPicture);
const housing = named('crusher housing', housingPicture);

/** Its lamp lights, it shudders, and the room under it reddens. */
export const crusherLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }) {
    if (!box) return;
    const { sprites } = frame;
    const [x, floor, depth] = [box.x + box.width / 2, track.y + track.height, Depth.Prop];
    const y = box.y + box.height;
    const warning = phase < CRUSHER.lands ? progress(phase, CRUSHER.warns, CRUSHER.drops) : 0;
    const below = { ...box, y: y - 8, height: floor - y + 8 };
    if (warning > 0) putThreat(frame, below, warning);
    else putShaft(frame, below, DANGER, 0.12);

    if (box.height > HEAD)
      sprites.put(piston(box.width), { x, y: box.y, scaleY: (box.height - HEAD + 4) / BLOCK, depth });
    sprites.put(head(box.width), { x: x + shudder(frame, 2 * warning), y, depth });
    sprites.put(housing(track.width), { x, y: box.y, depth });
    const isLit = phase >= CRUSHER.warns && phase < CRUSHER.rises;
    const bulb = { x, y: box.y - HOUSING / 2 - 2, depth };
    if (isLit) sprites.put(figures.glow(DANGER, 36), bulb);
    sprites.put(lamp(isLit), { ...bulb, scaleX: 1.4 });

    const age = progress(phase, CRUSHER.lands, CRUSHER.lands + 16);
    if (age <= 0 || age >= 1) return;
    for (const side of SIDES)
      for (const index of range(3)) {
        const out = x + side * (box.width / 2 + Math.sqrt(age) * (14 + index * 13));
        sprites.put(figures.puff(), {
          x: out,
          y: floor - 6 - age * 8,
          scaleX: 1 - index / 4,
          alpha: 1 - age,
          depth,
        });
        const spark = { x: out, y: floor - age * (50 - index * 12), depth };
        sprites.put(figures.spark(FLAME), { ...spark, scaleX: 1 - age });
      }
  },
  acts: {
    warn: {
      sound: [0, 0.11, 0.22].map((delay) => ({
        wave: 'square',
        from: 300,
        length: 0.02,
        volume: 0.11,
        delay,
      })),
    },
    act: {
      sound: [
        { wave: 'sine', from: 130, to: 42, length: 0.17, volume: 0.17 },
        { wave: 'noise', from: 900, to: 250, length: 0.09, volume: 0.17 },
        { wave: 'triangle', from: 620, to: 600, length: 0.14, volume: 0.04 },
      ],
    },
  },
};

/** Its teeth end at (0, 0). */
function headPicture(width: number): Picture {
  const [half, pitch] = [width / 2, width / TEETH];
  return {
    bounds: { x: -half - 3, y: -HEAD - 3, width: width + 6, height: HEAD + 6 },
    paint(pen) {
      const teeth = `M${-half} -11 ${`l${pitch / 2} 11 ${pitch / 2} -11 `.repeat(TEETH)} z`;
      edged(pen, teeth, fade(pen, -11, 0, [css(WHITE), css(DANGER), css(DANGER)]), css(INK), 1.6);
      const block = rounded(-half, -HEAD, width, HEAD - 11, [6, 6, 1, 1]);
      edged(pen, block, turned(pen, -half, half, IRON), css(INK), 2);
      within(pen, block, () => {
        bar(pen, -half, -23, width, 12, css(INK));
        bar(pen, -half, -21.5, width, 10, css(WHITE));
        for (const stripe of range(width / 16 + 1))
          fill(pen, `M${stripe * 16 - half} -21.5 h9 l-8 10 h-9 z`, css(DANGER));
      });
      for (const index of range(4)) paintRivet(pen, (index - 1.5) * (width / 4), -34, 2.2);
    },
  };
}

/** It is nearly as wide as the head, since its sides hurt too. */
function pistonPicture(width: number): Picture {
  const half = width / 2 - 5;
  return {
    bounds: { x: -half - 3, y: 0, width: half * 2 + 6, height: BLOCK },
    paint(pen) {
      bar(pen, -half - 2, -1, half * 2 + 4, BLOCK + 2, css(INK));
      bar(pen, -half, -1, half * 2, BLOCK + 2, css(DANGER));
      bar(pen, 4 - half, -1, half * 2 - 8, BLOCK + 2, css(INK));
      bar(pen, 5.5 - half, -1, half * 2 - 11, BLOCK + 2, turned(pen, 5 - half, half - 5, CHROME));
    },
  };
}

/** It is let into the roof, whose underside is at (0, 0). */
function housingPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: { x: -half - 3, y: -HOUSING - 3, width: width + 6, height: HOUSING + 6 },
    paint(pen) {
      const cylinder = rounded(2 - half, -HOUSING, width - 4, HOUSING, [8, 8, 0, 0]);
      edged(pen, cylinder, turned(pen, -half, half, DARK_IRON), css(INK), 2);
      for (const side of SIDES)
        for (const y of [-27, -21, -15]) fill(pen, rounded(side * 22 - 8, y, 16, 2.5, 1), css(INK, 0.7));
      paintPart(pen, rounded(-half, -7, width, 6, 1.5), BRASS, [-7, -1], 1.5);
    },
  };
}
