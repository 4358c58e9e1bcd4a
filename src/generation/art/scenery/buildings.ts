import { clamp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { bar, fade, fill, glow, isolated } from '../brush';
import { css, mix } from '../colour';
import { tiers } from './landmarks';
import { HORIZON, themed, type Depth, type Scene } from './scene';

export interface Building {
  width: number;
  roofline: number;
  /** The size of roofs and windows. */
  scale: number;
  tower: boolean;
}

/** The height of the tallest of the roofs below, with the glow of its beacon. */
export const TALLEST_ROOF = 92;

/** A silhouette that stands on (0, 0), given half the building's width. */
type Roof = (half: number) => string;

const block = (half: number, height: number, x = 0): string => `M${x - half} 1 V${-height} h${half * 2} V1 z`;
const setbacks: Roof = (half) => block(half * 0.72, 20) + block(half * 0.38, 36);

const spire: Roof = (half) => `${setbacks(half)} M${-half * 0.28} -35 L0 -85 L${half * 0.28} -35 z`;
const mast: Roof = (half) => setbacks(half) + block(1, 76);
const crown: Roof = (half) =>
  `${block(half * 0.8, 14)} M${-half * 0.6} 0 Q${-half * 0.6} -44 0 -62 Q${half * 0.6} -44 ${half * 0.6} 0 z ${block(1, 84)}`;
const slope: Roof = (half) => `M${-half} 1 V${-half * 0.7} L${half} 0 v1 z`;
const dome: Roof = (half) => `M${-half * 0.72} 1 a1 1 0 0 1 ${half * 1.44} 0 z ${block(1, half * 1.2)}`;
const gable: Roof = (half) =>
  `M${-half - 4} 1 L0 ${-half * 1.1} L${half + 4} 1 z ${block(3, half, half / 2)}`;
const steeple: Roof = (half) => `M${-half - 3} 1 Q-6 -24 0 -90 Q6 -24 ${half + 3} 1 z`;
const onion: Roof = (half) =>
  `M${-half * 0.6} 1 C${-half * 1.5} -40 -4 -42 0 -76 C4 -42 ${half * 1.5} -40 ${half * 0.6} 1 z`;
const eaves: Roof = (half) => tiers(half + 12, 2, 20);
const pagoda: Roof = (half) => tiers(half + 12, 4, 18) + block(1, 90);
const aerials: Roof = (half) =>
  block(half * 0.4, 8, -half * 0.3) + block(0.6, 30, half * 0.5) + block(0.6, 19, half * 0.2);

export const WATER_TANK = `M-19 -10 v-16 h-2 l11 -8 11 8 h-2 v16 z ${[-16, -10, -4].map((x) => block(1, 11, x)).join('')}`;

/** A tile's buildings are all of one quarter of the town. */
const QUARTERS: readonly { towers: Roof[]; low: Roof[] }[] = [
  { towers: [spire, mast, crown], low: [setbacks, slope, aerials, () => WATER_TANK] },
  { towers: [steeple, spire], low: [gable, gable, gable, slope] },
  { towers: [onion, crown], low: [dome, dome, onion, setbacks] },
  { towers: [pagoda, mast], low: [eaves, eaves, aerials] },
];

const PANES = [
  { width: 3, height: 4 },
  { width: 7, height: 2 },
  { width: 2, height: 7 },
];

export function paintBuilding(scene: Scene, depth: Depth, building: Building): void {
  const { pen, palette, random, sun } = scene;
  const { width, roofline, scale, tower } = building;
  const [half, height] = [width / 2, depth.foot - roofline];
  const wall = wallPaint(scene, depth);
  const roof = random.pick(themed(scene, QUARTERS)[tower ? 'towers' : 'low']);

  const silhouette = new Path2D();
  silhouette.addPath(new Path2D(roof(half / scale)), { a: scale * random.side(), d: scale, f: roofline });
  fill(pen, silhouette, wall);
  bar(pen, -half, roofline, width, height, wall);
  if (roof === mast) glow(pen, { x: 0, y: roofline - 76 * scale }, 7, palette.lamp, 0.9);

  const sheen = palette.fog(depth.nearness * 0.6);
  const sunlit = (breadth: number, alpha: number): void => {
    const paint = fade(pen, roofline, roofline + height * 0.8, [css(sheen, alpha), css(sheen, 0)]);
    bar(pen, sun.side > 0 ? half - breadth : -half, roofline, breadth, height, paint);
  };
  sunlit(Math.round(width / 4), 0.2);
  sunlit(2, 0.55);
  if (depth.nearness > 0) paintWindows(scene, depth, building);
}

/** Always darker than the sky behind it: a pale tower on a dark sky is a ghost. */
function wallPaint({ pen, palette }: Scene, { nearness, top, foot }: Depth): CanvasGradient {
  const stops = range(6).map((step) => {
    const down = step / 5;
    const sky = palette.sky((top + (foot - top) * down) / (HORIZON + 30));
    const wall = mix(sky, palette.scenery(Math.max(0.7, nearness)), Math.min(1, 0.3 + nearness * 1.1));
    return css(mix(wall, palette.fog(nearness), down ** 3 * 0.8));
  });
  return fade(pen, top, foot, stops);
}

/** Lights come on in runs along a floor, as offices do. */
function paintWindows({ pen, palette, random }: Scene, { foot, nearness }: Depth, building: Building): void {
  const { width, roofline, scale } = building;
  const pane = random.pick(PANES);
  const [across, down] = [Math.round(pane.width * scale), Math.round(pane.height * scale)];
  const [bay, storey] = [across + Math.round(4 * scale), down + Math.round(6 * scale)];
  const bays = Math.floor((width - 10 * scale) / bay);
  const left = Math.round((bay - across - bays * bay) / 2);
  const busy = random.between(0.12, 0.42) * (1 - nearness / 2);
  const [lit, dark] = [css(palette.lamp), css(palette.fog(nearness), 0.4)];
  isolated(pen, () => {
    for (let y = roofline + 10; y < foot - 50; y += storey) {
      let isOn = random.chance(busy);
      for (const column of range(bays)) {
        if (random.chance(0.25)) isOn = random.chance(busy);
        pen.globalAlpha = clamp((foot - 50 - y) / 120, 0, 1) * random.between(0.45, 0.8);
        bar(pen, left + column * bay, y, across, down, isOn ? lit : dark);
      }
    }
  });
}
