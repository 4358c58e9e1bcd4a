import { sideOf } from '../engine/core/geometry';
import { FUSE } from '../engine/simulation/projectiles';
import { hasBoon } from '../engine/simulation/stats';
import type { Player } from '../engine/state';
import { handOf } from '../generation/art/creatures/assembly';
import type { Stance } from '../generation/art/creatures/rig/stance';
import { DANGER } from '../generation/art/gameplayColours';
import { figures } from './figures';
import { Depth, feetIn, type Frame } from './frame';

export function drawShotsAndBombs(frame: Frame): void {
  const {
    game: { state },
    sprites,
    time,
    comfort,
  } = frame;
  const behind = state.interlude ? 0 : 1 - frame.between;
  for (const { kind, x, y, velocity } of state.shots) {
    sprites.put(figures.shot(kind), {
      x: x - velocity.x * behind,
      y: y - velocity.y * behind,
      scaleX: sideOf(velocity.x),
      depth: Depth.Effect,
    });
  }
  for (const { body, fuse } of state.bombs) {
    const { x, y: feet } = feetIn(frame, body);
    const [y, burnt] = [feet - 12, 1 - fuse / FUSE];
    sprites.put(figures.glow(DANGER, 50), { x, y, alpha: burnt, depth: Depth.Shadow });
    sprites.put(figures.loot('bomb'), {
      x,
      y,
      rotation: x / 14,
      scaleX: 1 + burnt * 0.15 * (1 + (comfort.shake ? Math.sin(time) : 1)),
      depth: Depth.Effect,
    });
  }
}

/** The gear in hand, the bubble, and the streak of a dash. */
export function drawTrappings({ sprites, time }: Frame, player: Player, stance: Stance): void {
  const {
    facing,
    bag: [inHand],
    dash,
  } = player;
  const middle = { x: stance.x, y: stance.y - player.body.height / 2 };
  const hand = handOf(stance, 1);
  if (inHand && stance.blade === 0)
    sprites.put(figures.loot(inHand.kind), {
      x: stance.x + hand.x + facing * 3,
      y: stance.y + hand.y - 2,
      scaleX: facing * 0.8,
      depth: Depth.Held,
    });
  if (dash.ticks > 0)
    sprites.put(figures.streak(), {
      x: middle.x - facing * 44,
      y: middle.y,
      scaleX: facing,
      depth: Depth.Shadow,
    });
  if (hasBoon(player, 'bubble') && player.bubbleTicks === 0) {
    sprites.put(figures.bubble(), {
      ...middle,
      scaleX: 1 + Math.sin(time / 14) * 0.04,
      alpha: 0.55,
      depth: Depth.Held,
    });
  }
}
