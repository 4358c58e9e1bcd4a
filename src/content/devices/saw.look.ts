import { centreOf, SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { CYCLE } from '../../engine/physics/machines';
import {
  around,
  edged,
  fill,
  oval,
  polygon,
  rounded,
  stroke,
  TURN,
  withStops,
} from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, FLAME, IRON, paintPart, STEEL } from '../../generation/art/pictures/parts';
import { dimmed } from '../../generation/art/terrain/material';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { motes } from '../../objects/motion';
import { putLine, putStem } from './machineMotion.look';
import { cord, DARK_IRON, mast, paintRivet } from './machineParts.look';

const TEETH = 10;
/** Radians a tick. At half a tooth it would seem to stand still. */
const SPIN = { brisk: 0.2, calm: 0.05 };

const blade = named('saw blade', bladePicture);
const stop = named('saw stop', stopPicture);

/** Its rail ends where it turns back. */
export const sawLook: MachineLook = {
  draw(frame, { machine, box }, { palette }) {
    if (!box) return;
    const { sprites, time, comfort } = frame;
    const from = centreOf(machine.boxIn(0) ?? box);
    const to = centreOf(machine.boxIn(CYCLE / 2) ?? box);
    const [middle, depth] = [centreOf(box), Depth.Prop];
    const legs = from.x === to.x ? [to] : [from, to];
    for (const leg of legs) putStem(frame, mast(dimmed(palette, 270, 0.6), 10), leg);
    putLine(frame, cord(STEEL, 7), from, to);
    putLine(frame, cord(DANGER, 1.6), from, to);
    for (const end of [from, to]) sprites.put(stop(), { ...end, depth });

    sprites.put(figures.glow(DANGER, 36), { ...middle, depth });
    sprites.put(blade(box.width / 2), {
      ...middle,
      rotation: time * (comfort.motion ? SPIN.brisk : SPIN.calm),
      depth,
    });
    for (const { age, stray } of motes(time, 4, 13))
      sprites.put(figures.spark(FLAME), {
        x: middle.x - 6 - age * 30,
        y: middle.y + box.height / 2 - 2 - age * (12 + stray * 10),
        scaleX: 0.7 * (1 - age),
        depth,
      });
  },
  acts: {
    act: { sound: [{ wave: 'sawtooth', from: 520, to: 760, length: 0.26, volume: 0.045, attack: 0.1 }] },
  },
};

function bladePicture(radius: number): Picture {
  return {
    bounds: around(radius + 5),
    paint(pen) {
      const corner = (tooth: number, out: number): { x: number; y: number } => ({
        x: Math.cos((tooth * TURN) / TEETH) * out,
        y: Math.sin((tooth * TURN) / TEETH) * out,
      });
      const teeth = range(TEETH).flatMap((tooth) => [
        corner(tooth, radius - 5),
        corner(tooth + 0.5, radius),
        corner(tooth + 1.05, radius + 2),
      ]);
      const steel = [IRON, STEEL, STEEL, WHITE, DANGER, DANGER].map((colour) => css(colour));
      const paint = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, radius + 1), steel);
      edged(pen, polygon(teeth), paint, css(INK), 1.7);
      for (const side of SIDES) stroke(pen, `M${side * 10} 0 A10 10 0 0 1 0 ${side * 10}`, css(IRON), 1.8);
      edged(pen, oval(0, 0, 4.5), css(BRASS), css(INK), 1.4);
      fill(pen, oval(0, 0, 1.6), css(DARK_IRON));
    },
  };
}

function stopPicture(): Picture {
  return {
    bounds: around(11),
    paint(pen) {
      paintPart(pen, rounded(-8, -8, 16, 16, 5), DANGER, [-8, 8]);
      paintRivet(pen, 0, 0, 3);
    },
  };
}
