import { sideOf, type Point } from '../../core/geometry';
import { DANGER } from '../../generation/art/gameplayColours';
import { hasBoon } from '../../simulation/abilities';
import { FUSE } from '../../simulation/adventure/bombs';
import type { Player } from '../../simulation/state';
import { Depth } from '../depths';
import { figures } from '../figures';
import { feetIn, type Frame } from '../frame';

/** px from the player's feet to the hand that holds gear. */
const HAND = { x: 21, y: -13 };

export function drawShotsAndBombs(frame: Frame): void {
  const {
    game: { state },
    stickers,
    time,
  } = frame;
  const behind = state.interlude ? 0 : 1 - frame.between;
  for (const { kind, x, y, velocity } of state.shots) {
    stickers.put(figures.shot(kind), {
      x: x - velocity.x * behind,
      y: y - velocity.y * behind,
      scaleX: sideOf(velocity.x),
      depth: Depth.Effect,
    });
  }
  for (const { body, fuse } of state.bombs) {
    const { x, y: feet } = feetIn(frame, body);
    const [y, burnt] = [feet - 12, 1 - fuse / FUSE];
    stickers.put(figures.glow(DANGER, 50), { x, y, alpha: burnt, depth: Depth.Shadow });
    stickers.put(figures.loot('bomb'), {
      x,
      y,
      rotation: x / 14,
      scaleX: 1 + burnt * 0.15 * (1 + Math.sin(time)),
      depth: Depth.Effect,
    });
  }
}

/** The gear in hand, the bubble, and the streak of a dash. */
export function drawTrappings({ stickers, time }: Frame, player: Player, feet: Point): void {
  const {
    facing,
    bag: [inHand],
    dash,
  } = player;
  const middle = { x: feet.x, y: feet.y - player.body.height / 2 };
  if (inHand)
    stickers.put(figures.loot(inHand.kind), {
      x: feet.x + facing * HAND.x,
      y: feet.y + HAND.y,
      scaleX: facing * 0.8,
      depth: Depth.Held,
    });
  if (dash.ticks > 0)
    stickers.put(figures.streak(), {
      x: middle.x - facing * 44,
      y: middle.y,
      scaleX: facing,
      depth: Depth.Shadow,
    });
  if (hasBoon(player, 'bubble') && player.bubbleTicks === 0) {
    stickers.put(figures.bubble(), {
      ...middle,
      scaleX: 1 + Math.sin(time / 14) * 0.04,
      alpha: 0.55,
      depth: Depth.Held,
    });
  }
}
