import {
  type Box,
  centreOf,
  centreOfCell,
  footOf,
  overlaps,
  padded,
  type Point,
} from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { lanternMark } from '../../engine/physics/airStrike';
import { cellsOf } from '../../engine/physics/blocks';
import { plansInPlay } from '../../engine/simulation/errands';
import { phaseOf } from '../../engine/simulation/machinery';
import { openGoals } from '../../engine/simulation/quests';
import { placed, star, union } from '../../generation/art/brush';
import { feetIn, type Frame } from '../../objects/frame';
import type { Light } from '../../objects/lightMask';
import type { TwistLook } from '../../objects/looks';

/** How much the dark hides. It thins for a finale, which leaves no time to feel the way. */
const OPACITY = { way: 0.82, finale: 0.5 };

type Glow = Pick<Light, 'radius' | 'strength'>;

/** The player sees as far as a jump goes, and whatever can hurt, be struck or be stood on glimmers however far off it is. */
const GLOWS = {
  player: { radius: 7 * BLOCK, strength: 1 },
  lit: { radius: 6.5 * BLOCK, strength: 1 },
  lesson: { radius: 5.5 * BLOCK, strength: 0.55 },
  landmark: { radius: 3 * BLOCK, strength: 0.7 },
  danger: { radius: 1.7 * BLOCK, strength: 0.8 },
  glimmer: { radius: 1.3 * BLOCK, strength: 0.65 },
  footing: { radius: BLOCK, strength: 0.5 },
} satisfies Record<string, Glow>;

export const darknessLook: TwistLook = {
  hue: 275,
  isDark: true,
  glyph: () => ({
    gold: 'M3 -19 A19 19 0 1 0 18 7 A15.5 15.5 0 0 1 3 -19 z',
    white: union([placed(star(4, 2.2, 7), 11, -7), placed(star(4, 1.4, 4), 3, 1)]),
  }),
  draw(frame, lightMask) {
    const isSeen = ({ x, y, radius }: Light): boolean =>
      overlaps({ x, y, width: 0, height: 0 }, padded(frame.view, radius));
    const lights = [...lampsIn(frame), ...glimmersIn(frame)].filter(isSeen);
    lightMask.cover(frame, frame.game.state.finale.hasBegun ? OPACITY.finale : OPACITY.way, lights);
  },
};

function light({ x, y }: Point, glow: Glow): Light {
  return { x, y, ...glow };
}

function lampsIn(frame: Frame): Light[] {
  const { game } = frame;
  const { player, lit, rooms, villagers, offers, loot, crates } = game.state;
  const lanterns = game.world.highLines.flatMap((line) => line.lanterns.map(lanternMark));
  const landmarks = [
    ...[...rooms, ...offers].map(({ place }) => place),
    ...plansInPlay(game).flatMap(({ zone, zones = [] }) => zone ?? zones),
  ];
  const { x, y } = feetIn(frame, player.body);
  return [
    light({ x, y: y - BLOCK / 2 }, GLOWS.player),
    ...lanterns.map(({ name, body }) =>
      light(centreOf(body), lit.includes(name) ? GLOWS.lit : GLOWS.glimmer),
    ),
    ...landmarks.map((place) => light(centreOfCell(place), GLOWS.landmark)),
    ...game.world.lessons.map(({ place }) => light(footOf(place), GLOWS.lesson)),
    ...openGoals(game).map(({ at }) => light(at, GLOWS.landmark)),
    ...villagers.map(({ body }) => light(body.center, GLOWS.glimmer)),
    ...[...loot, ...crates].map(({ place }) => light(centreOfCell(place), GLOWS.glimmer)),
  ];
}

function glimmersIn({ game: { state, blocks }, view }: Frame): Light[] {
  const machines = blocks.machines
    .filter(({ track }) => overlaps(track, view))
    .map((machine) => machine.boxIn(phaseOf(state, machine)) ?? machine.sweep);
  const bodies = [...state.enemies, ...state.bombs].map(({ body }) => body);
  const cells: Light[] = [];
  const { column: left, row: top, columns, rows } = cellsOf(view);
  for (let row = top; row < top + rows; row++)
    for (let column = left; column < left + columns; column++)
      if (blocks.deviceAt(column, row)) cells.push(light(centreOfCell({ column, row }), GLOWS.glimmer));
      else if (blocks.isFloor(column, row + 1) && !blocks.isSolid(column, row))
        cells.push(light(footOf({ column, row }), GLOWS.footing));
  return [
    ...[...machines, ...bodies].map(lightOn),
    ...cells,
    ...state.fires.map((fire) => light(footOf(fire), GLOWS.landmark)),
  ];
}

function lightOn(box: Box): Light {
  const { radius, strength } = GLOWS.danger;
  return light(centreOf(box), { radius: radius + Math.max(box.width, box.height) / 2, strength });
}
