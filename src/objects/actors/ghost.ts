import type { Ghost } from '../../play/ghost';
import { Depth } from '../depths';
import type { Frame } from '../frame';
import { Rank } from '../words/labels';
import { drawPuppet } from './puppet';

export function drawGhost(frame: Frame, { kit, rig }: Ghost): void {
  if (rig.isGone) return;
  const stance = rig.stance(frame.game.state.interlude ? 1 : frame.between);
  drawPuppet(frame, kit, stance, { health: 1, isPale: true, alpha: 0.4, depth: Depth.Shadow });
  frame.labels.add({ x: stance.x, y: stance.y - kit.height - 3, text: 'Ghost', rank: Rank.Ghost });
}
