// What the side rooms' looks share. Every picture here has (0, 0) on the floor.
import { footOf, type Point } from '../../engine/core/geometry';
import type { Room } from '../../engine/state';
import { bar, rounded } from '../../generation/art/brush';
import { type Colour, css, shadeOf } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { MARBLE } from '../../generation/art/pictures/offerPictures';
import { paintPart, paintSpar, TIMBER } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import { motes, swell } from '../../objects/motion';
import type { Figure } from '../../platform/display/backend';

/** Stands a figure where the room is dealt with. */
export function putUp({ sprites }: Frame, { place }: Room, figure: Figure): void {
  sprites.put(figure, { ...footOf(place), depth: Depth.Prop });
}

/** The point so many px above that. */
export function over({ place }: Room, height: number): Point {
  const { x, y } = footOf(place);
  return { x, y: y - height };
}

/** A glow and rising sparks, on what is still to be had. */
export function drawAura({ sprites, time }: Frame, { x, y }: Point, colour: Colour): void {
  const depth = Depth.Prop;
  sprites.put(figures.light(colour, 60), { x, y, alpha: 0.75 + 0.2 * Math.sin(time / 20), depth });
  for (const { age, stray } of motes(time, 5, 90))
    sprites.put(figures.spark(colour), {
      x: x + stray * 34,
      y: y + 10 - age * 60,
      scaleX: 0.7 * swell(age),
      depth,
    });
}

/** A stepped block of stone, `half` px to either side. */
export function paintPlinth(pen: Pen, half: number, height: number): void {
  paintPart(pen, rounded(6 - half, -height, 2 * half - 12, height, 1), shadeOf(MARBLE, 0.14), [-height, 0]);
  bar(pen, 6 - half, 7 - height, 2 * half - 12, 4, css(INK, 0.3));
  paintPart(pen, rounded(-half, -7, 2 * half, 7, [3, 3, 0, 0]), MARBLE, [-7, 0]);
  paintPart(pen, rounded(-half, -height, 2 * half, 7, [1, 1, 4, 4]), MARBLE, [-height, 7 - height]);
}

/** Two posts and a beam that turns up at its ends, for something to hang from. */
export function paintGallows(pen: Pen, half: number, height: number): void {
  paintSpar(pen, `M${-half} -2 V${-height} M${half} -2 V${-height}`, TIMBER, 4.5);
  paintSpar(pen, `M${-half - 9} ${-height - 5} Q0 ${6 - height} ${half + 9} ${-height - 5}`, TIMBER, 5.5);
  for (const x of [-half, half])
    paintPart(pen, rounded(x - 7, -6, 14, 6, [3, 3, 0, 0]), MARBLE, [-6, 0], 1.4);
}
