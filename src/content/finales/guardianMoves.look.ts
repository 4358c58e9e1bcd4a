// The tell of each of a guardian's moves. Red covers all that will hurt, and a sign in it says how.
import {
  cellAt,
  centreOf,
  lerp,
  SIDES,
  velocityToward,
  wrap,
  type Box,
  type Point,
} from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../../engine/core/units';
import { GRAVITY } from '../../engine/physics/movement';
import { BITE } from '../../engine/simulation/attacks';
import type { Enemy } from '../../engine/state';
import { DANGER } from '../../generation/art/gameplayColours';
import { Depth } from '../../objects/depths';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import { lookTable } from '../../objects/looks';
import type { Figure } from '../../platform/display/backend';
import type { Placement } from '../../platform/display/spriteBatch';
import { shell } from '../traits/lobs';
import { spit } from '../traits/spits';
import { spitLook } from '../traits/spits.look';
import {
  aimsOf,
  fallingRock,
  floorAt,
  GUARDIAN_MOVES,
  keptInRoom,
  marksOf,
  NOVA_RADIUS,
  quakeWave,
  SPEEDS,
  SPREAD,
  swipeOf,
} from './guardianMoves';
import { MARKS, SWATCH } from './guardianPictures.look';

interface Tell {
  /** `progress` runs from 0 to 1 over the wind-up. */
  windUp(frame: Frame, giant: Enemy, aim: Point, progress: number): void;
  /** The wind-up's last picture stays for as long as it strikes. */
  lasts?: boolean;
  /** Marks where what it has let go will come down. */
  afterRelease?(frame: Frame, giant: Enemy): void;
}

const TELLS = lookTable<Tell>('guardian move', {
  pounce: {
    lasts: true,
    windUp(frame, giant, aim, progress) {
      const { body, attack } = giant;
      const to = floorAt(giant, keptInRoom(frame.game, giant, aim.x));
      drawZone(frame, standingOn(to, body.width + 2 * BITE, body.height), progress);
      // The player is on the mark at first, and would hide a sign inside it.
      put(frame, MARKS.paw(), { x: to.x, y: to.y - body.height - lerp(50, 20, progress) });
      if (attack?.phase !== 'windUp') return;
      for (const step of range(10)) {
        const share = (step + wrap(frame.time / 12, 1)) / 12;
        const [across, rise] = [to.x - body.center.x, 4 * apexOf(SPEEDS.pounce)];
        put(frame, figures.chevron(DANGER), {
          x: body.center.x + across * share,
          y: to.y - body.height - rise * share * (1 - share),
          rotation: Math.atan2(rise * (2 * share - 1), across),
          scaleX: share < progress * 1.5 ? 1.2 : 0.7,
        });
      }
    },
  },
  rampage: {
    windUp(frame, giant, _, progress) {
      const { body, facing, move } = giant;
      const run = (SPEEDS.rampage * at(GUARDIAN_MOVES, move).ticks.strike) / TICKS_PER_SECOND;
      const clear = clearRun(frame, body.center, { x: facing * 4, y: 0 }, (run + body.halfWidth) / 4) * 4;
      const stop = keptInRoom(frame.game, giant, body.center.x + facing * (clear - body.halfWidth));
      const length = Math.abs(stop - body.center.x) + BITE;
      const from = body.center.x + facing * body.halfWidth;
      drawZone(
        frame,
        standingOn({ x: from + (facing * length) / 2, y: body.bottom }, length, body.height),
        progress,
      );
      for (let far = wrap(frame.time * 3, 64); far < length - 16; far += 64)
        put(frame, MARKS.arrow(), {
          x: from + facing * far,
          y: body.center.y,
          scaleX: facing,
          alpha: far < length * progress ? 1 : 0.5,
        });
    },
  },
  volley: {
    windUp(frame, { body }, aim, progress) {
      const from = centreOf(body);
      for (const point of aimsOf(aim)) {
        const step = velocityToward(from, point, spit.speed);
        const after = (ticks: number): Point => ({ x: from.x + step.x * ticks, y: from.y + step.y * ticks });
        const [ticks, rotation] = [clearRun(frame, from, step, spit.ticks), Math.atan2(step.y, step.x)];
        put(frame, MARKS.line(), {
          ...after(ticks / 2),
          rotation,
          scaleX: (ticks * spit.speed) / SWATCH,
          scaleY: 0.9,
          alpha: 0.8,
        });
        for (let tick = 10 + wrap(frame.time / 3, 7); tick < ticks; tick += 7)
          put(frame, MARKS.dot(), { ...after(tick), scaleX: tick < ticks * progress ? 1.4 : 1 });
        frame.sprites.put(figures.of('shot', { ...spitLook, kind: spit.kind }), {
          ...after(12),
          rotation,
          scaleX: 0.4 + progress * 0.8,
          depth: Depth.Effect,
        });
      }
    },
  },
  barrage: {
    windUp(frame, giant, aim, progress) {
      for (const mark of marksOf(giant, aim, SPREAD.barrage)) drawDome(frame, mark, progress);
    },
    afterRelease(frame, giant) {
      for (const { kind, body, burnt } of frame.game.state.bombs) {
        const x = body.center.x + (body.velocity.x * (shell.fuse - burnt)) / TICKS_PER_SECOND;
        if (kind === shell.kind) drawDome(frame, floorAt(giant, x), 1);
      }
    },
  },
  quake: {
    lasts: true,
    windUp(frame, giant, _, progress) {
      const { body } = giant;
      const floor = floorAt(giant, body.center.x);
      const height = body.height + apexOf(SPEEDS.quake);
      drawZone(frame, standingOn(floor, body.width + 2 * BITE, height), progress);
      put(frame, MARKS.arrow(), {
        x: floor.x,
        y: floor.y - height + 26 + progress * 22,
        rotation: Math.PI / 2,
      });
      for (const side of SIDES) {
        const from = { x: floor.x, y: floor.y - quakeWave.size / 2 };
        const reach =
          clearRun(frame, from, { x: side * quakeWave.speed, y: 0 }, quakeWave.ticks, true) * quakeWave.speed;
        for (let far = body.halfWidth + 26; far < reach + 8; far += 32)
          put(frame, MARKS.tooth(quakeWave.size), {
            x: floor.x + side * far,
            y: floor.y,
            scaleX: side,
            scaleY: 0.8 + 0.25 * Math.sin(far / 40 - frame.time / 5),
            alpha: far < reach * progress * 1.3 ? 1 : 0.6,
          });
      }
    },
  },
  nova: {
    windUp(frame, { body }, _, progress) {
      put(frame, MARKS.disc(), {
        ...centreOf(body),
        scaleX: (lerp(0.4, 1, progress) * NOVA_RADIUS) / SWATCH,
      });
      put(frame, MARKS.ring(NOVA_RADIUS), centreOf(body));
    },
  },
  rockfall: {
    windUp(frame, giant, aim, progress) {
      for (const mark of marksOf(giant, aim, SPREAD.rockfall)) {
        const top = { x: mark.x, y: mark.y - SPREAD.drop };
        const height = drawShaft(frame, top, progress);
        for (const pebble of range(4)) {
          const share = wrap(frame.time / 36 + pebble / 4 + mark.x / 97, 1);
          put(frame, MARKS.pebble(), {
            x: mark.x + Math.sin(pebble * 2.4) * 9,
            y: top.y + share ** 1.5 * height,
            rotation: share * 5,
          });
        }
        put(frame, MARKS.boulder(), {
          x: top.x + tremble(frame, progress),
          y: top.y,
          scaleX: Math.min(1, 0.5 + progress * 2),
        });
      }
    },
    afterRelease(frame) {
      for (const shot of frame.game.state.shots)
        if (shot.kind === fallingRock.kind) drawShaft(frame, shot, 1);
    },
  },
  tunnel: {
    windUp(frame, giant, aim, progress) {
      const { body } = giant;
      const exit = floorAt(giant, keptInRoom(frame.game, giant, aim.x));
      for (const share of [1, progress])
        put(frame, MARKS.geyser(body.width), { ...exit, scaleY: share, alpha: share < 1 ? 1 : 0.55 });
      put(frame, MARKS.arrow(), {
        x: exit.x,
        y: exit.y - body.height - 12 - progress * 18,
        rotation: -Math.PI / 2,
        scaleX: 0.8,
      });
      // A crack runs to it under the floor.
      const count = Math.floor(Math.abs(exit.x - body.center.x) / 30);
      for (const step of range(Math.ceil(count * Math.min(1, progress * 2))))
        put(frame, MARKS.heave(), {
          x: lerp(body.center.x, exit.x, step / count),
          y: exit.y,
          scaleX: 0.4,
          scaleY: 0.45 + Math.sin(frame.time / 5 - step) * 0.15,
        });
      put(frame, MARKS.heave(), {
        x: exit.x + tremble(frame, progress),
        y: exit.y,
        scaleY: lerp(0.55, 1.1, progress),
      });
    },
  },
  swipe: {
    windUp(frame, giant, _, progress) {
      const reach = swipeOf(giant);
      drawZone(frame, reach, progress);
      put(frame, MARKS.claws(false), {
        ...centreOf(reach),
        scaleX: giant.facing * lerp(0.7, 0.95, progress),
      });
    },
  },
});

export function drawTell(frame: Frame, giant: Enemy): void {
  const { attack, move } = giant;
  const { kind, ticks } = at(GUARDIAN_MOVES, move);
  const tell = TELLS.get(kind);
  if (attack?.phase === 'windUp') tell.windUp(frame, giant, attack.aim, 1 - attack.ticks / ticks.windUp);
  else if (attack?.phase === 'strike' && tell.lasts && !giant.grounded)
    tell.windUp(frame, giant, attack.aim, 1);
  else if (attack) tell.afterRelease?.(frame, giant);
}

/** Over the terrain, and under whoever fights. */
function put({ sprites }: Frame, figure: Figure, placement: Omit<Placement, 'depth'>): void {
  sprites.put(figure, { ...placement, depth: Depth.Shadow });
}

function standingOn({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height, width, height };
}

/** A red box with an edge. It fills from the floor, and is full as the blow comes. */
function drawZone(frame: Frame, box: Box, progress: number): void {
  const [middle, floor] = [centreOf(box), box.y + box.height];
  const [across, up] = [box.width / SWATCH, box.height / SWATCH];
  for (const share of [1, progress])
    put(frame, MARKS.wash(), { x: middle.x, y: floor, scaleX: across, scaleY: up * share, alpha: 0.5 });
  for (const x of [box.x, box.x + box.width])
    put(frame, MARKS.line(), { x, y: middle.y, rotation: Math.PI / 2, scaleX: up, scaleY: 0.7 });
  put(frame, MARKS.line(), { x: middle.x, y: box.y, scaleX: across, scaleY: 0.7 });
  put(frame, MARKS.line(), { x: middle.x, y: floor, scaleX: across, scaleY: 1.2 });
}

function drawDome(frame: Frame, floor: Point, progress: number): void {
  put(frame, MARKS.dome(shell.radius), { ...floor, alpha: lerp(0.65, 1, progress) });
  put(frame, MARKS.line(), { ...floor, scaleX: (2 * shell.radius * progress) / SWATCH, scaleY: 1.6 });
}

/** The air that a rock falls through. Gives its height. */
function drawShaft(frame: Frame, top: Point, progress: number): number {
  const height =
    cellAt(
      top.y + clearRun(frame, top, { x: 0, y: fallingRock.speed }, fallingRock.ticks) * fallingRock.speed,
    ) *
      BLOCK -
    top.y;
  const floor = { x: top.x, y: top.y + height };
  const scaleX = fallingRock.size / SWATCH;
  put(frame, MARKS.wash(), { ...floor, scaleX, scaleY: height / SWATCH, alpha: lerp(0.55, 1, progress) });
  put(frame, MARKS.line(), { ...floor, scaleX: scaleX * 1.2, scaleY: 1.6 });
  return height;
}

/** The steps, up to the most, after which something meets a block. One that is low needs a floor too. */
function clearRun(
  { game: { blocks } }: Frame,
  from: Point,
  step: Point,
  most: number,
  isLow = false,
): number {
  for (let steps = 1; steps < most; steps++) {
    const [column, row] = [cellAt(from.x + step.x * steps), cellAt(from.y + step.y * steps)];
    if (blocks.isSolid(column, row) || (isLow && !blocks.isFloor(column, row + 1))) return steps;
  }
  return most;
}

function apexOf(speed: number): number {
  return speed ** 2 / (2 * GRAVITY);
}

function tremble({ comfort, time }: Frame, progress: number): number {
  return comfort.motion ? Math.sin(time * 1.9) * 2.5 * progress : 0;
}
