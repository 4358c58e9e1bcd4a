import { type Box, distance, lerp } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import type { GameEvent } from '../../engine/events';
import type { Player } from '../../engine/state';
import { edged, withStops } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import type { Pen } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import { middleOf } from '../../objects/effects/bursts';
import type { Burst } from '../../objects/effects/particles';
import type { Figure } from '../../platform/display/backend';

// What the weapons' swings are drawn with.

const EDGE = oklch(0.85, 0.11, 235);
const STEPS = 24;

/** A crescent to the right of the striker's centre. Lengths are in px, and `flatness` is its height over its length. */
export interface Arc {
  reach: number;
  thickness: number;
  flatness: number;
}

/** A swing opens above, is full at its middle and trails away below. Angles are in radians from the right. */
const PHASES = [
  { from: -1.35, to: 0.55, reach: 0.85, thickness: 0.7, alpha: 1 },
  { from: -1.3, to: 1.25, reach: 1, thickness: 1, alpha: 1 },
  { from: -0.5, to: 1.35, reach: 1, thickness: 0.33, alpha: 0.65 },
];

/** The frames of a swing of one or more arcs. A rising one goes from below to above. */
export function slash(name: string, arcs: readonly Arc[], isRising = false): Figure[] {
  const [across, down] = [
    Math.max(...arcs.map((it) => it.reach)) + 4,
    Math.max(...arcs.map((it) => it.reach * it.flatness)) + 4,
  ];
  return PHASES.map((phase, frame) => ({
    key: `slash ${name} ${frame}`,
    picture: () => ({
      bounds: { x: 0, y: -down, width: across, height: 2 * down },
      paint(pen) {
        for (const arc of arcs) {
          const crescent = new Path2D();
          const reach = arc.reach * phase.reach;
          const steps = range(STEPS + 1).map((step) => step / STEPS);
          const trace = (along: number, inset: number): void => {
            const angle = lerp(phase.from, phase.to, along) * (isRising ? -1 : 1);
            crescent.lineTo(
              Math.cos(angle) * reach - inset * Math.sin(along * Math.PI),
              Math.sin(angle) * reach * arc.flatness,
            );
          };
          for (const along of steps) trace(along, 0);
          for (const along of steps.toReversed()) trace(along, arc.thickness * phase.thickness);
          paintStreak(pen, crescent, reach, phase.alpha);
        }
      },
    }),
  }));
}

/** The frames of a swing that is drawn as shapes, one for each. */
export function streaks(name: string, bounds: Box, shapes: readonly string[]): Figure[] {
  return shapes.map((shape, frame) => ({
    key: `slash ${name} ${frame}`,
    picture: () => ({
      bounds,
      paint: (pen) => paintStreak(pen, shape, bounds.width, frame === shapes.length - 1 ? 0.65 : 1),
    }),
  }));
}

function paintStreak(pen: Pen, shape: Path2D | string, reach: number, alpha: number): void {
  const stops = [css(EDGE, alpha * 0.6), css(WHITE, alpha), css(WHITE, alpha)];
  edged(pen, shape, withStops(pen.createLinearGradient(20, 0, reach, 0), stops), css(EDGE, alpha * 0.4), 2);
}

/** Plays a swing's frames on the player, toward what it is aimed at. One from the air is sized to end on its target. */
export function swung(
  frames: readonly Figure[],
  { at: from, target, downward, side }: GameEvent & { kind: 'swing' },
  { body }: Player,
  ticks = 9,
): Burst {
  const swing = { figure: frames, ticks, fadeFrom: 0.7, depth: Depth.Item };
  if (!target)
    return {
      ...swing,
      anchor: middleOf(body),
      ...(downward ? { rotation: Math.PI / 2 } : { flipped: side < 0 }),
    };
  const size = (distance(from, target) + 10) / at(frames, 0).picture().bounds.width;
  // It begins in full, for the hit-stop to hold.
  const aim = { rotation: Math.atan2(target.y - from.y, target.x - from.x), scale: [size, size] as const };
  return { ...swing, ...aim, figure: frames.slice(1), ticks: 7, depth: Depth.Enemy };
}
