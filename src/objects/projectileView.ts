import { sideOf } from '../engine/core/geometry';
import { DANGER } from '../generation/art/gameplayColours';
import { Depth } from './depths';
import { figures } from './figures';
import { feetIn, type Frame } from './frame';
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
      depth: Depth.Effect,
    });
  }
  for (const bomb of state.bombs) {
    const { x, y: feet } = feetIn(frame, bomb.body);
    const [y, burnt] = [feet - 12, bomb.burnt / bomb.fuse];
    sprites.put(figures.glow(DANGER, 50), { x, y, alpha: burnt, depth: Depth.Shadow });
    sprites.put(figures.of('pickup', looks.pickups.get(bomb.kind)), {
      x,
      y,
      rotation: x / 14,
      scaleX: 1 + burnt * 0.15 * (1 + (comfort.shake ? Math.sin(time) : 1)),
      depth: Depth.Effect,
    });
  }
}
