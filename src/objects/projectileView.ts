import { placeAt, type Point, sideOf } from '../engine/core/geometry';
import { feetOf } from '../engine/physics/arcade';
import { hearthOf, PLANK } from '../engine/simulation/elements';
import { DANGER, EMBER } from '../generation/art/gameplayColours';
import { Depth } from './depths';
import { figures } from './figures';
import { feetIn, type Frame, isNear } from './frame';
import type { Looks } from './looks';

export function drawShotsAndBombs(frame: Frame, looks: Looks): void {
  const {
    game: { state },
    sprites,
    time,
    comfort,
  } = frame;
  const behind = state.interlude ? 0 : 1 - frame.between;
  for (const { kind, x, y, velocity } of state.shots) {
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
      scaleX: 1 + share * 0.15 * (1 + (comfort.shake ? Math.sin(time) : 1)),
      depth: isLit ? Depth.Effect : Depth.Item,
    });
  }
}

/** Flames stand low on a plank until they hurt. */
export function drawFires(frame: Frame): void {
  for (const fire of frame.game.state.fires) {
    const size = fire.age < PLANK.catches ? 0.45 : Math.min(1, (PLANK.dies + 8 - fire.age) / 8);
    if (size > 0 && isNear(frame, fire)) drawFlames(frame, hearthOf(frame.game, fire), size);
  }
}

/** Three tongues that stand on a point. */
export function drawFlames({ sprites, time }: Frame, { x, y }: Point, size: number): void {
  sprites.put(figures.glow(EMBER, 36), { x, y: y - 10, alpha: size, depth: Depth.Prop });
  for (const side of [-1, 1, 0]) {
    const tall = size * (1 + 0.2 * Math.sin(time / 3 + side * 2 + x));
    sprites.put(figures.flame(true), {
      x: x + side * 13,
      y: y - 8 * tall,
      scaleX: size,
      scaleY: tall,
      depth: Depth.Effect,
    });
  }
}
