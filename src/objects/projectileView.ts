import { cellAt, placeAt, sideOf } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import { feetOf } from '../engine/physics/arcade';
import { DROP } from '../engine/simulation/projectiles';
import type { Shot } from '../engine/state';
import { DANGER } from '../generation/art/gameplayColours';
import { shaftPicture } from '../generation/art/pictures/effects';
import { Depth } from './depths';
import { figures, named } from './figures';
import { feetIn, type Frame, isNear } from './frame';
import type { Looks } from './looks';
import { shudder } from './motion';

export function drawShotsAndBombs(frame: Frame, looks: Looks): void {
  const {
    game: { state },
    sprites,
    time,
    comfort,
  } = frame;
  const behind = 1 - frame.worldBetween;
  for (const shot of state.shots) {
    const { kind, x, y, velocity, delay } = shot;
    if (delay) {
      drawDropTell(frame, shot, looks, 1 - delay / DROP.warning);
      continue;
    }
    sprites.put(figures.of('shot', looks.shots.get(kind)), {
      x: x - velocity.x * behind,
      y: y - velocity.y * behind,
      scaleX: sideOf(velocity.x),
      scaleY: 1,
      rotation: Math.atan(velocity.y / velocity.x) || 0,
      depth: Depth.Effect,
    });
  }
  for (const { kind, body, isLit, burnt } of state.bombs.filter((it) => isNear(frame, placeAt(it.body)))) {
    const look = looks.explosives.get(kind);
    const { x, y: feet } = isLit ? feetIn(frame, body) : feetOf(body);
    const [y, share] = [
      feet - Math.max(12, body.halfHeight),
      burnt / frame.game.content.explosives.get(kind).fuse,
    ];
    if (isLit) sprites.put(figures.glow(DANGER, 50), { x, y, alpha: share, depth: Depth.Shadow });
    sprites.put(figures.of('explosive', look), {
      x,
      y,
      rotation: isLit ? x / (body.width * 0.8) : 0,
      scaleX: 1 + share * 0.15 * (1 + (comfort.motion ? Math.sin(time) : 1)),
      depth: isLit ? Depth.Effect : Depth.Item,
    });
  }
}

const shaft = named('drop shaft', shaftPicture);

/** px between the arrows that run down a shaft. */
const ARROW_PITCH = 56;

/** Marks all of the column down which a shot is about to fall. `progress` runs from 0 to 1. */
function drawDropTell(frame: Frame, shot: Shot, looks: Looks, progress: number): void {
  const { sprites, time, game } = frame;
  const { kind, x, y, size, velocity, ticks } = shot;
  let row = cellAt(y);
  while (row * BLOCK < y + velocity.y * ticks && !game.blocks.isSolid(cellAt(x), row)) row++;
  const [end, depth] = [row * BLOCK, Depth.Effect];
  sprites.put(shaft(size), { x, y, scaleY: (end - y) / BLOCK, alpha: 0.55 + 0.45 * progress, depth });
  for (let arrow = y + ((time * 3) % ARROW_PITCH); arrow < end - 8; arrow += ARROW_PITCH)
    sprites.put(figures.chevron(DANGER), { x, y: arrow, rotation: Math.PI / 2, scaleX: 1.2, depth });
  sprites.put(figures.ring(DANGER), { x, y: end, scaleX: 1.2 - 0.5 * progress, scaleY: 0.2, depth });
  sprites.put(figures.of('shot', looks.shots.get(kind)), {
    x: x + shudder(frame, 2),
    y,
    rotation: Math.PI / 2,
    scaleX: 0.4 + 0.6 * progress,
    depth: Depth.Effect,
  });
}
