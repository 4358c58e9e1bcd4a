import type { Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { fade, fill, polygon, within } from '../brush';
import { brighten, css, mix, WHITE } from '../colour';
import { jaggedLine } from './ridge';
import type { Depth, Scene } from './scene';

/** How far a mountain can spread to either side, in heights. */
export const WIDEST_FLANK = 1.7;

/** The points along a flank from which spurs run down. */
const SPURS = [3, 6];

/** A mountain with its summit above x = 0, split along its spine into a lit and a shaded face. */
export function paintPeak(scene: Scene, { nearness, foot }: Depth, height: number, snow: number): void {
  const { pen, palette, random, sun } = scene;
  const summit = { x: 0, y: foot - height };
  const descent = (from: Point, slope: number, roughness: number): Point[] =>
    jaggedLine(random, from, { x: from.x + sun.side * slope * (foot - from.y), y: foot }, 4, roughness);
  const litFlank = descent(summit, random.between(1.05, 1.5), 0.11);
  const shadedFlank = descent(summit, -random.between(1.05, 1.5), 0.11);
  const between = (one: Point[], other: Point[]): Path2D => polygon([...one.toReversed(), ...other]);

  const outline = between(shadedFlank, litFlank);
  const litFaces = [
    between(descent(summit, random.between(-0.25, 0.2), 0.26), litFlank),
    ...SPURS.map((point) => at(shadedFlank, point)).map((top) =>
      between(descent(top, -0.12, 0.2), descent(top, 0.3, 0.14)),
    ),
  ];
  const [rock, fog] = [palette.scenery(nearness), palette.fog(nearness)];
  const sunlit = mix(palette.fog(nearness * 0.85), rock, 0.15);
  const sunlight = fade(pen, summit.y, foot, [css(sunlit, 0.8), css(sunlit, 0.45), css(fog, 0)]);
  fill(
    pen,
    outline,
    fade(pen, summit.y, foot, [css(rock), css(mix(rock, fog, 0.25)), css(mix(rock, fog, 0.8))]),
  );
  for (const face of litFaces) fill(pen, face, sunlight);
  if (snow === 0) return;

  within(pen, snowfield(scene, summit, height * snow), () => {
    fill(pen, outline, css(mix(brighten(rock, 0.13), fog, 0.25)));
    const glow = brighten(mix(fog, palette.sky(1), 0.85 - nearness), -palette.mood.lift / 2);
    const alpenglow = css(mix(glow, WHITE, 0.26 - nearness / 2));
    for (const face of litFaces) fill(pen, face, alpenglow);
  });
}

/** All that is above a ragged snow line. */
function snowfield({ random }: Scene, summit: Point, depth: number): Path2D {
  const reach = depth * 2.5;
  const line = range(31).map((step) => ({
    x: reach * ((step + random.between(-0.4, 0.4)) / 15 - 1),
    y: summit.y + depth * (0.9 + (step % 2 ? 1 : -1) * random.between(0.02, 0.22) - Math.abs(step - 15) / 45),
  }));
  return polygon([...line, { x: reach, y: summit.y - 20 }, { x: -reach, y: summit.y - 20 }]);
}

const PINE_TIERS = 6;

export function pine(ground: number, height: number): string {
  const drop = height * 0.28;
  const tiers = range(PINE_TIERS).map((tier) => {
    const [top, half] = [ground - height * (1 - tier * 0.14), height * (0.07 + tier * 0.034)];
    return `M0 ${top} q${half * 0.3} ${drop * 0.7} ${half} ${drop} h${-half * 2} q${half * 0.7} ${-drop * 0.3} ${half} ${-drop}`;
  });
  return tiers.join('');
}
