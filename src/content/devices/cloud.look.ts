import { range } from '../../engine/core/lists';
import { CYCLE } from '../../engine/physics/machines';
import { bar, edged, fade, fill, oval, rounded, stroke, union, within } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import { dust } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { motes, shudder } from '../../objects/motion';
import { CLOUD } from './cloud';
import { progress } from './machineMotion.look';

const SHADES = {
  fair: [WHITE, oklch(0.95, 0.02, 270), oklch(0.76, 0.08, 285)],
  spent: [oklch(0.74, 0.04, 275), oklch(0.56, 0.06, 280), oklch(0.42, 0.07, 290)],
};
/** px from its top to the foot of its deepest billow. */
const BELLY = 38;
const PUFFS = 6;

const body = named('cloud', bodyPicture);
const trace = named('cloud trace', tracePicture);

/** It greys, thins and sheds puffs before it goes. A dotted outline stays, into which they gather again. */
export const cloudLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }) {
    const { sprites } = frame;
    const { y, width } = track;
    const [x, depth] = [track.x + width / 2, Depth.Prop];
    if (!box) {
      const back = progress(phase, CLOUD.gone, CYCLE);
      sprites.put(trace(width), { x, y, alpha: 0.55 + back * 0.45, depth });
      for (const index of range(PUFFS)) {
        const across = (index / (PUFFS - 1) - 0.5) * (width - 30) * (1.5 - back / 2);
        const place = { x: x + across, y: y + 16 + (1 - back) * (index % 2 ? 30 : 10), depth };
        sprites.put(figures.puff(), { ...place, scaleX: 0.3 + back * 1.1, alpha: back * 0.7 });
      }
      return;
    }
    const thinning = progress(phase, CLOUD.thins, CLOUD.gone);
    const plump = 0.75 + 0.25 * progress(phase, 0, 6) + Math.sin(phase / 12) * 0.03;
    const place = { x: x + shudder(frame, thinning * 1.8), y, scaleY: plump - thinning * 0.45, depth };
    if (thinning > 0)
      for (const { age, stray } of motes(phase, PUFFS, 22)) {
        const puff = { x: x + stray * (width / 2 - 10 + age * 14), y: y + 16 + age * 34, depth };
        sprites.put(figures.puff(), {
          ...puff,
          scaleX: 1 - age / 2,
          alpha: (1 - age) * Math.min(1, thinning * 4),
        });
      }
    sprites.put(body(width, 'fair'), place);
    if (thinning > 0) sprites.put(body(width, 'spent'), { ...place, alpha: Math.sqrt(thinning) });
  },
  acts: {
    warn: { sound: [{ wave: 'sine', from: 880, to: 560, length: 0.35, volume: 0.04, attack: 0.08 }] },
    act: {
      bursts: () => [{ ...dust(7, 5, 1), scale: [1.4, 0.4] }],
      sound: [{ wave: 'noise', from: 1100, to: 420, length: 0.16, volume: 0.17, attack: 0.02 }],
    },
  },
};

/** Level on top, where (0, 0) is, and billowing below: the scenery's clouds are the other way up. */
function billowsOf(width: number): Path2D[] {
  const count = Math.round(width / 24);
  return range(count).map((index) => {
    const across = (index / (count - 1)) * 2 - 1;
    const radius = BELLY / 2 - across ** 2 * 6.5 - (index % 2) * 1.5;
    return oval(across * (width / 2 - 10), radius, radius);
  });
}

function shapeOf(width: number): Path2D {
  return union([rounded(-width / 2, 0, width, 14, 5), ...billowsOf(width)]);
}

function boundsOf(width: number): Picture['bounds'] {
  return { x: -width / 2 - 6, y: -4, width: width + 12, height: BELLY + 8 };
}

function bodyPicture(width: number, state: keyof typeof SHADES): Picture {
  return {
    bounds: boundsOf(width),
    paint(pen) {
      const shades = SHADES[state].map((colour) => css(colour));
      const shape = shapeOf(width);
      edged(pen, shape, fade(pen, 0, BELLY - 12, shades), css(INK), 2);
      within(pen, shape, () => {
        pen.translate(-2, -7);
        for (const billow of billowsOf(width)) fill(pen, billow, fade(pen, 6, BELLY + 22, shades));
        bar(pen, -width, 7, width * 2, 4, css(WHITE));
      });
    },
  };
}

function tracePicture(width: number): Picture {
  return {
    bounds: boundsOf(width),
    paint(pen) {
      const shape = shapeOf(width);
      pen.setLineDash([3, 8]);
      stroke(pen, shape, css(INK, 0.5), 6);
      stroke(pen, shape, css(WHITE), 4);
      // Only the outside of the outline is left, without the billows' own.
      pen.globalCompositeOperation = 'destination-out';
      fill(pen, shape, css(WHITE));
      pen.globalCompositeOperation = 'source-over';
      fill(pen, shape, css(WHITE, 0.1));
    },
  };
}
