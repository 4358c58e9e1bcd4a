import { centreOf, type Point, type Side } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { around, edged, fade, fill, oval, polygon, stroke, TURN, within } from '../../generation/art/brush';
import { brighten, css, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { motes, shudder } from '../../objects/motion';
import { BOULDER } from './boulder';
import { BEHIND_ROCK, progress } from './machineMotion.look';
import { BASALT, MOLTEN, WHITE_HOT } from './machineParts.look';

const CRUST = brighten(BASALT, 0.1);
const RADIUS = BOULDER.size / 2;
const CRACKS =
  'M-3 -4 l-9 -7 -2 -9 -6 -5 M-3 -4 l11 -5 4 -9 6 -7 M-3 -4 l1 12 -9 7 -3 13 M-2 8 l12 4 5 8 3 5 M8 -9 l9 8 13 1 M-12 -11 l-7 9 -11 3';

const rock = named('boulder', rockPicture);
const shading = named('boulder shading', shadingPicture);
const burrow = named('boulder burrow', burrowPicture);
const chunk = named('boulder chunk', () => ({
  bounds: around(12),
  paint: (pen) => edged(pen, 'M-8 -3 l6 -6 9 3 2 8 -7 6 -8 -3 z', css(CRUST), css(INK), 1.5),
}));

/** It heaves out of a glowing crack, with arrows for its way, while the last one flies apart at the far end. */
export const boulderLook: MachineLook = {
  draw(frame, { machine: { track, plan }, box, phase }) {
    const { sprites, time } = frame;
    const { side } = plan;
    const [floor, depth] = [track.y + track.height, Depth.Prop];
    const endAt = (end: number): number => track.x + track.width / 2 + end * (track.width / 2 - RADIUS);
    const start = endAt(-side);
    if (box) {
      const middle = centreOf(box);
      sprites.put(figures.glow(DANGER, 60), { ...middle, depth });
      for (const { age } of motes(time, 3, 18)) {
        const place = { x: middle.x - side * (14 + age * 30), y: floor - 4 - age * 9, depth };
        sprites.put(figures.puff(), { ...place, scaleX: 0.4 + age / 2, alpha: 0.6 * (1 - age) });
      }
      sprites.put(rock(), { ...middle, rotation: (middle.x - start) / RADIUS, depth });
      sprites.put(shading(), { ...middle, depth });
    } else {
      const risen = progress(phase, 0, BOULDER.rolls);
      // It grows as it comes, so as not to show under a thin floor.
      const size = 0.6 + 0.4 * risen;
      const place = { x: start + shudder(frame, 1.5), y: floor + RADIUS * size * (1 - 2 * risen) };
      for (const figure of [rock(), shading()])
        sprites.put(figure, { ...place, scaleX: size, depth: BEHIND_ROCK });
      for (const step of range(3))
        sprites.put(figures.chevron(DANGER), {
          x: start + side * (RADIUS + 18 + step * 18),
          y: floor - RADIUS,
          scaleX: side * 1.3,
          alpha: progress(risen, step / 5, step / 5 + 0.15),
          depth,
        });
      drawChunks(frame, { x: endAt(side), y: floor - RADIUS }, side, risen);
    }
    sprites.put(burrow(!box), { x: start, y: floor, depth });
  },
  acts: {
    warn: {
      sound: [
        { wave: 'noise', from: 900, to: 300, length: 0.1, volume: 0.2 },
        { wave: 'noise', from: 110, to: 230, length: 0.4, volume: 0.45, attack: 0.2 },
      ],
    },
    act: {
      bursts: () => [{ ...dust(4, 3), lift: -RADIUS }],
      sound: [0, 0.17, 0.34].map((delay) => ({
        wave: 'triangle',
        from: 105,
        to: 55,
        length: 0.13,
        volume: 0.2 - delay * 0.35,
        delay,
      })),
    },
  },
};

function drawChunks({ sprites }: Frame, { x, y }: Point, side: Side, age: number): void {
  for (const index of range(7)) {
    const [turn, out] = [(index * TURN) / 7, 16 + age * 34];
    sprites.put(chunk(), {
      x: x + Math.cos(turn) * out - side * age * 20,
      y: y + Math.min(RADIUS - 5, Math.sin(turn) * out + age * (age * 90 - 45)),
      scaleX: (index % 2 ? 1.7 : -1.3) * (1 - age * 0.6),
      alpha: Math.min(1, 3 * (1 - age)),
      depth: Depth.Prop,
    });
  }
}

function rockPicture(): Picture {
  return {
    bounds: around(RADIUS + 5),
    paint(pen) {
      const shape = polygon(
        range(13).map((corner) => {
          const [turn, out] = [(corner * TURN) / 13, RADIUS - 1 + Math.sin(corner * 2.6) * 1.3];
          return { x: Math.cos(turn) * out, y: Math.sin(turn) * out };
        }),
      );
      stroke(pen, shape, css(INK), 8);
      edged(pen, shape, css(CRUST), css(DANGER), 2);
      within(pen, shape, () => {
        fill(pen, 'M-3 -4 l-9 -7 -2 -9 -6 -15 H18 v10 l-6 7 -4 9 z', css(brighten(CRUST, 0.09)));
        fill(pen, 'M-2 8 l12 4 5 8 3 15 H-14 v-7 l3 -13 z', css(brighten(CRUST, -0.09)));
        stroke(pen, CRACKS, css(DANGER), 4.5);
        stroke(pen, CRACKS, css(MOLTEN), 2);
        stroke(pen, 'M-9 -9 l6 5 8 -3.5 M-3 -4 l1 12', css(WHITE_HOT), 1.6);
      });
    },
  };
}

/** The light on it, which does not turn as it rolls. */
function shadingPicture(): Picture {
  return {
    bounds: around(RADIUS),
    paint(pen) {
      const light = [css(WHITE, 0.3), css(WHITE, 0), css(INK, 0.1), css(INK, 0.45)];
      fill(pen, oval(0, 0, RADIUS - 2.5), fade(pen, -RADIUS, RADIUS, light));
    },
  };
}

/** Broken floor, whose top is at (0, 0). It can be walked on, so it glows only as a boulder comes. */
function burrowPicture(isHot: boolean): Picture {
  return {
    bounds: { x: -40, y: -13, width: 80, height: 38 },
    paint(pen) {
      const depths = isHot ? [WHITE_HOT, MOLTEN, DANGER] : [INK, BASALT, DANGER];
      const rift = 'M-29 0 H29 l-7 7 -7 1 -3 10 -5 -8 -7 3 -5 9 -3 -12 -12 -2 z';
      edged(
        pen,
        rift,
        fade(
          pen,
          0,
          14,
          depths.map((colour) => css(colour)),
        ),
        css(INK),
        2,
      );
      for (const stone of ['M-37 2 l3 -9 8 -3 6 12 z', 'M21 2 l5 -11 8 3 3 8 z', 'M-12 2 l3 -5 7 1 2 4 z'])
        paintPart(pen, stone, BASALT, [-10, 2], 1.5);
    },
  };
}
