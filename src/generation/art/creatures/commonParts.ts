// Parts that are the same for every creature.
import type { Box, Side } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { around, bar, edged, isolated, oval, polygon, stroke, union } from '../brush';
import { brighten, css, oklch, ramp, WHITE } from '../colour';
import { DANGER, EMBER, HERO_COLOUR, INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME } from '../pictures/parts';
import { SCARF } from './rig/scarf';

/** A picture by name. */
export interface RigPart {
  key: string;
  picture(): Picture;
  /** It is painted facing left too, as on Canvas a mirrored copy costs as much as a turned one. */
  mirrored?: RigPart;
}

export function part(
  key: string,
  { x, y, width, height }: Box,
  paint: (pen: Pen) => void,
  size = 1,
): RigPart {
  const facing = (side: Side): RigPart => ({
    key: `${key} ${side}`,
    picture: () => ({
      bounds: {
        x: (side > 0 ? x : -x - width) * size,
        y: y * size,
        width: width * size,
        height: height * size,
      },
      paint: (pen) =>
        isolated(pen, () => {
          pen.scale(side * size, size);
          paint(pen);
        }),
    }),
  });
  return { ...facing(1), mirrored: facing(-1) };
}

const ALARM_POINTS = 9;
const SWEAT = oklch(0.9, 0.07, 225);

/** A red burst: it changes the silhouette, so the warning does not rest on colour. */
export function alarmOf(size: number): RigPart {
  return part(`alarm ${size}`, { x: -35, y: -38, width: 70, height: 54 }, paintAlarm, size);
}

function paintAlarm(pen: Pen): void {
  const burst = range(ALARM_POINTS * 2 + 1).map((corner) => {
    const angle = Math.PI * (0.84 + (1.32 * corner) / (ALARM_POINTS * 2));
    const radius = corner % 2 ? 33 : 23;
    return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius * 1.08 };
  });
  edged(pen, polygon(burst), css(DANGER), css(INK), 1.2);
}

export const DROPS = part('drops', around(8), (pen) =>
  edged(pen, union([oval(-1, -4, 2, 3, 0.6), oval(2, 5, 1.5, 2.2, 1.2)]), css(SWEAT), css(INK), 1),
);

/** Each link points right. All the ink is laid before any cloth, so that the scarf has one edge. */
export const SCARF_LINKS = range(SCARF.links).map((index) => {
  const [half, long] = [0.7 + index * 0.3, SCARF.link];
  const isLast = index === SCARF.links - 1;
  const end = isLast ? `l3 -.5 l-3 ${half + 0.5} l3 ${half + 0.5} l-3 -.5` : `v${2 * half + 0.8}`;
  const shape = `M0 ${-half} L${long} ${-half - 0.4} ${end} L0 ${half} z`;
  const bounds = { x: -3, y: -half - 3.5, width: long + 9, height: 2 * half + 7 };
  return {
    ink: part(`scarf ink ${index}`, bounds, (pen) => stroke(pen, shape, css(INK), 5)),
    fire: part(`scarf fire ${index}`, bounds, (pen) => {
      const colour = css(
        ramp([brighten(FLAME, 0.05), EMBER, oklch(0.7, 0.21, 38)], index / (SCARF.links - 1)),
      );
      edged(pen, shape, colour, colour, 1.4);
    }),
    cloth: part(`scarf ${index}`, bounds, (pen) => {
      edged(pen, shape, css(WHITE), css(WHITE), 1.1);
      if (isLast) bar(pen, 1.5, -half - 1.2, 2.2, 2 * half + 2.4, css(HERO_COLOUR));
    }),
  };
});
