import type { Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { fade, fill, glow, oval, placed, rounded, stroke, TURN, union } from '../../../generation/art/brush';
import { css } from '../../../generation/art/colour';
import { STRIP_WIDTH, type Strokes } from '../../../generation/art/picture';
import { plant, spread, type Depth, type Scene } from '../../../generation/art/scenery/scene';
import { MELT, paintCasting, paintPool, zigzag } from './forgeLight.look';

/** px from tooth to tooth, the same on every wheel so that they mesh. */
const PITCH = 26;
const TOOTH = 11;
/** Its radius. */
const GREAT_WHEEL = { least: 120, most: 165 };
const TRESTLES = 4;
const BUCKET = 'M-1 0 h2 v12 h11 l-4 17 h-16 l-4 -17 h11 z';
const PIT_GLOW = 220;

/** Blunt teeth round a rim, since sharp ones would be taken for a saw. */
export function teethOf(radius: number, pitch: number, height: number, turn = 0): Path2D {
  const count = Math.round((radius * TURN) / pitch);
  const tooth = `M${-pitch * 0.3} ${1 - radius} l${pitch * 0.12} ${-height} h${pitch * 0.36} l${pitch * 0.12} ${height} z`;
  return union(range(count).map((index) => placed(tooth, 0, 0, turn + (index * TURN) / count)));
}

function paintWheel(scene: Scene, depth: Depth, { x, y }: Point, radius: number): void {
  const { pen, random } = scene;
  const [rim, count, turn] = [5 + radius * 0.1, random.pick([5, 6, 8]), random.between(0, TURN)];
  const sweep = random.pick([0, 0.3]) * radius;
  const spoke = `M0 0 Q${sweep} ${-radius / 2} 0 ${rim - radius}`;
  const spokes = range(count).map((index) => placed(spoke, x, y, turn + (index * TURN) / count));
  paintCasting(scene, depth, {
    body: union([placed(teethOf(radius, PITCH, TOOTH, turn), x, y), oval(x, y, radius * 0.2)]),
    struts: [
      [oval(x, y, radius - rim / 2), rim],
      [union(spokes), 3 + radius * 0.055],
      [radius >= GREAT_WHEEL.least ? oval(x, y, radius * 0.72) : '', 3],
    ],
  });
  const bolts = range(count * 3).map((bolt) => {
    const [angle, out] = [turn + (bolt * TURN) / count / 3, radius - rim / 2];
    return oval(x + Math.cos(angle) * out, y + Math.sin(angle) * out, 1.6);
  });
  const glint = css(scene.palette.fog(0.1), 0.55);
  fill(pen, union(bolts), glint);
  stroke(pen, oval(x, y, radius * 0.1), glint, 1.5);
}

/** A great wheel, half sunk in its pit, and the smaller ones that it drives. */
export function paintWheelwork(scene: Scene, depth: Depth): void {
  const { random } = scene;
  const radius = random.between(GREAT_WHEEL.least, GREAT_WHEEL.most);
  const hub = { x: 0, y: depth.foot - random.between(90, 125) };
  const side = random.side();
  for (const angle of [side * random.between(0.9, 1.2), -side * random.between(1.4, 1.6)]) {
    const small = random.between(42, 72);
    const out = radius + small + TOOTH;
    const axle = { x: Math.sin(angle) * out, y: hub.y - Math.cos(angle) * out };
    const stand = `M${axle.x - 24} ${depth.foot} L${axle.x} ${axle.y} L${axle.x + 24} ${depth.foot}`;
    paintCasting(scene, { ...depth, nearness: depth.nearness - 0.1 }, { struts: [[stand, 6]] });
    paintWheel(scene, depth, axle, small);
  }
  paintCasting(scene, depth, { struts: [[`M-60 ${depth.foot} L0 ${hub.y} L60 ${depth.foot}`, 15]] });
  paintWheel(scene, depth, hub, radius);
}

/** A cableway with its buckets. It sags, because a long level beam would be taken for a platform. */
export function* paintGantry(scene: Scene, { nearness, foot }: Depth): Strokes {
  const [span, start] = [STRIP_WIDTH / TRESTLES, scene.random.next()];
  const [head, sag] = [foot - 225, 46];
  for (const trestle of range(TRESTLES)) {
    plant(scene, (trestle + start) * span, span + 20, (here) => {
      const buckets = range(3).map((bucket) => {
        const along = (bucket + here.random.between(0.6, 1.1)) / 3.7;
        return { x: along * span, y: head + 4 * sag * along * (1 - along) };
      });
      paintCasting(
        here,
        { nearness: nearness - 0.2, foot },
        {
          body: union([oval(0, head, 8), ...buckets.map(({ x, y }) => placed(BUCKET, x, y))]),
          struts: [
            [`M-8 ${foot} V${head + 20} L0 ${head} l8 20 V${foot}`, 3],
            [
              `M0 ${head} q${span / 2} ${sag * 2} ${span} 0 M-8 ${head + 20} ${zigzag(6, '16 14', '-16 14')}`,
              1.6,
            ],
          ],
        },
      );
      for (const { x, y } of buckets) {
        glow(here.pen, { x, y: y + 10 }, 20, MELT.skin, 0.5);
        fill(here.pen, oval(x, y + 12, 10, 1.6), css(MELT.skin));
      }
    });
    yield;
  }
}

/** Domed boilers and the pipes that loop between them, along the bottom of the screen. */
export function* paintBoilers(scene: Scene, depth: Depth): Strokes {
  const { random } = scene;
  for (const x of spread(random, 3)) {
    plant(scene, x, PIT_GLOW, ({ pen, palette }) =>
      paintPool(pen, 0, depth.foot - 80, PIT_GLOW, 0.6, palette.sky(0.8)),
    );
    yield;
  }
  for (const x of spread(random, 9)) {
    plant(scene, x, 110, (here) => paintPipe(here, { ...depth, nearness: depth.nearness - 0.15 }));
    yield;
  }
  for (const x of spread(random, 3)) {
    plant(scene, x, 130, (here) => paintBoiler(here, { ...depth, nearness: 1 }));
    yield;
  }
}

function paintPipe(scene: Scene, depth: Depth): void {
  const { random } = scene;
  const [half, girth] = [random.between(26, 70), random.between(9, 17)];
  const shoulder = depth.foot - random.between(85, 150) + half;
  const flanges = [-half, half].map((x) => rounded(x - girth * 0.8, shoulder, girth * 1.6, 6, 1));
  const top = shoulder - half;
  paintCasting(scene, depth, {
    body: union(flanges),
    struts: [
      [`M${-half} ${depth.foot} V${shoulder} a1 1 0 0 1 ${half * 2} 0 V${depth.foot}`, girth],
      [random.chance(0.5) ? `M0 ${top} v-34 a10 10 0 1 1 -0.1 0 m-10 10 h20` : '', 2.5],
    ],
  });
}

function paintBoiler(scene: Scene, depth: Depth): void {
  const { pen, palette, random } = scene;
  const [half, top] = [random.between(44, 62), depth.foot - random.between(135, 175)];
  const side = random.side();
  paintCasting(scene, depth, {
    body: union([rounded(-half, top, half * 2, 240, half), rounded(-9, top - 14, 18, 20, 6)]),
    struts: [[`M0 ${top + 26} H${side * (half + 8)} q${side * 20} 0 ${side * 20} 20 V${depth.foot}`, 11]],
  });
  const rivets = range(9).map((rivet) => {
    const across = rivet / 4 - 1;
    return oval(across * (half - 9), top + 40 - across ** 2 * 6, 1.5);
  });
  fill(pen, union(rivets), css(palette.fog(0.55)));
  const door = { x: 0, y: top + 76 };
  glow(pen, door, 62, palette.sky(0.8), 0.45);
  const fire = fade(pen, door.y - 18, door.y + 18, [css(palette.sky(0.62)), css(palette.sky(0.95))]);
  fill(pen, oval(0, door.y, 18), fire);
  const grate = range(4).map((slot) => `M${slot * 8 - 12} ${door.y - 17} v34`);
  stroke(pen, union([oval(0, door.y, 20), new Path2D(grate.join(''))]), css(palette.scenery(1)), 3.5);
}
