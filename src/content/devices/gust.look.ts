import { type Box, clamp, type Side, SIDES, sideOf } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { around, bar, edged, fade, polygon, stroke, within } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { FROST, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { WOOD } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { cel, motes, swell } from '../../objects/motion';
import { GUST } from './gust';
import { BEHIND_ROCK, groundBelow, progress, putLine } from './machineMotion.look';
import { cord, TREAD, wisp } from './machineParts.look';

const CLOTH = oklch(0.7, 0.13, 215);
/** px */
const SOCK = { pole: 76, length: 44, ripples: 4 };
/** px a tick at which wisps fly, and px² of the track to each. */
const WISPS = { speed: 8, room: 6000, most: 15 };

/** Where the arrows stand, as shares of the track. */
const ARROWS = [
  { across: 0.2, down: 0.6 },
  { across: 0.5, down: 0.35 },
  { across: 0.8, down: 0.6 },
];

/** Its wavy tail tells it from the arrows that ask for a dash. */
const arrow = named('gust arrow', () => ({
  bounds: around(36, 17),
  paint(pen) {
    const shape = 'M-33 3 Q-20 -9 -6 -5 T13 -5 L11 -14 L33 0 L11 14 L13 5 Q4 8 -8 3 T-33 3 z';
    edged(pen, shape, fade(pen, -6, 12, [css(WHITE), css(FROST)]), css(INK), 1.5);
  },
}));
const sock = named('windsock', sockPicture);

/** A windsock stands at each end. In the lull they turn, and arrows show which way it will blow. */
export const gustLook: MachineLook = {
  draw(frame, { machine: { track, plan, type }, phase }) {
    const { sprites } = frame;
    const side = sideOf((type.pushAt?.(phase).x ?? 0) * plan.side);
    const since = phase % GUST.turn;
    const force = progress(since, GUST.lull - 5, GUST.lull + 2) - progress(since, GUST.turn - 6, GUST.turn);
    for (const end of SIDES) drawSock(frame, track, end, side, force);
    if (force > 0) drawWind(frame, track, side, force);

    const alpha = progress(since, -1, 3) - progress(since, GUST.lull, GUST.lull + 14);
    if (alpha <= 0) return;
    for (const { across, down } of ARROWS)
      sprites.put(arrow(), {
        x: track.x + track.width * across + side * (since - GUST.lull) * 1.5,
        y: track.y + track.height * down,
        scaleX: side,
        alpha,
        depth: Depth.Prop,
      });
  },
  acts: {
    act: {
      sound: [
        { wave: 'noise', from: 380, to: 820, length: 0.6, volume: 0.24, attack: 0.18 },
        { wave: 'sine', from: 520, to: 690, length: 0.5, volume: 0.018, attack: 0.25 },
      ],
    },
  },
};

function drawWind({ sprites, time }: Frame, track: Box, side: Side, force: number): void {
  const count = clamp(Math.round((track.width * track.height) / WISPS.room), 8, WISPS.most);
  const run = track.width - BLOCK;
  for (const { index, age, stray } of motes(time, count, run / WISPS.speed))
    sprites.put(wisp(WHITE, false, index % 3 === 0), {
      x: track.x + track.width / 2 + side * (age - 0.5) * run,
      y: track.y + track.height / 2 + stray * (track.height / 2 - 12),
      scaleX: side,
      alpha: force * Math.min(0.9, swell(age) * 2),
      depth: Depth.Prop,
    });
}

/** It stands on the ledge beside the track, if there is one. */
function drawSock(frame: Frame, track: Box, end: Side, side: Side, force: number): void {
  const x = track.x + track.width / 2 + end * (track.width / 2 + 12);
  const ground = groundBelow(frame, { x, y: track.y });
  if (ground <= track.y || ground > track.y + track.height) return;
  const top = { x, y: ground - SOCK.pole };
  putLine(frame, cord(WOOD, 2.5), { x, y: top.y - 11 }, { x, y: ground }, { depth: BEHIND_ROCK });
  const ripple = force > 0 ? cel(frame.time, SOCK.ripples, 4) : 0;
  frame.sprites.put(sock(ripple), {
    ...top,
    scaleX: side,
    rotation: side * (1 - force) * 0.9,
    depth: BEHIND_ROCK,
  });
}

/** It flies to the right of (0, 0). */
function sockPicture(ripple: number): Picture {
  return {
    bounds: { x: -3, y: -13, width: SOCK.length + 8, height: 26 },
    paint(pen) {
      const edge = (side: number): { x: number; y: number }[] =>
        range(9).map((step) => ({
          x: 2 + (step / 8) * SOCK.length,
          y:
            side * (8.5 - step * 0.7) +
            Math.sin(step * 0.9 - (ripple / SOCK.ripples) * 2 * Math.PI) * step * 0.36,
        }));
      const shape = polygon([...edge(-1), ...edge(1).reverse()]);
      stroke(pen, shape, css(INK), 3.2);
      within(pen, shape, () => {
        for (const band of range(5)) bar(pen, 2 + band * 9, -13, 10, 26, css(band % 2 ? TREAD : CLOTH));
        bar(pen, 0, 3, SOCK.length + 4, 10, css(INK, 0.16));
      });
    },
  };
}
