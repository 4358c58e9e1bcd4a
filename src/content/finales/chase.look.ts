import { lerp } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import type { Finale } from '../../engine/world';
import { DANGER, WANTED } from '../../generation/art/gameplayColours';
import { dust, middleOf, ring, words } from '../../objects/effects/bursts';
import type { Frame } from '../../objects/frame';
import type { FinaleLook } from '../../objects/looks';
import { BOOM, THUD } from '../../platform/audio/tones';
import { pursuerAt } from './chase';
import { pursuerIn } from './pursuers.look';
import { drawWall } from './wall.look';

/** The share of a gap to the true front that is left after a tick. */
const LAG = 0.88;
/** px a tick at which it rolls on over a player who has died. */
const OVERRUN = 9;
/** px short of its place from which it first comes in, if that is at least as far from the player. */
const ENTRANCE = 7 * BLOCK;

/** Where each view last showed the front, in px toward the exit. */
const lastShown = new WeakMap<Frame['sprites'], { along: number; time: number }>();

/**
 * The true front jumps: into being, after a runner who is far ahead, and back at a death. The one that is shown glides
 * over those jumps, and is exact whenever it is near enough to matter.
 */
function frontIn({ game: { state }, sprites, time, between }: Frame, finale: Finale): number {
  const { progress } = state.finale;
  const goal = pursuerAt(finale, progress > 0 ? progress - 1 + between : 0) * finale.side;
  const isFar = state.player.body.center.x * finale.side - goal > ENTRANCE;
  const last = lastShown.get(sprites) ?? { along: isFar ? goal - ENTRANCE : goal, time };
  const ticks = Math.max(0, time - last.time);
  const stride = progress > 0 ? pursuerAt(finale, progress + ticks) - pursuerAt(finale, progress) : 0;
  const glided = lerp(goal, last.along + Math.abs(stride), LAG ** ticks);
  const along = state.player.dead ? last.along + OVERRUN * ticks : Math.min(goal, glided);
  lastShown.set(sprites, { along, time });
  return along * finale.side;
}

export const chaseLook: FinaleLook = {
  draw(frame, finale, { biome }) {
    if (frame.game.state.finale.progress > 0)
      drawWall(frame, pursuerIn(biome.kind), frontIn(frame, finale), finale.side);
  },
  effects: {
    chase: {
      bursts: (_, { body }) => [
        { ...words('Run!', WANTED, 16, 60), lift: 58, speed: 2, anchor: middleOf(body) },
      ],
      sound: [
        { ...BOOM, length: 0.9 },
        { wave: 'noise', from: 110, to: 420, length: 2.4, volume: 1, attack: 0.6 },
        { wave: 'noise', from: 1800, to: 300, length: 0.5, volume: 0.45 },
        ...range(5).map((beat) => ({
          ...THUD,
          from: 120,
          volume: 0.36 - beat * 0.05,
          delay: 0.35 + beat * 0.19,
        })),
      ],
      shake: 12,
    },
    caught: {
      // They go with the player, who is sent back to the start.
      bursts: (_, { body }) =>
        [{ ...dust(12, 9, 1), scale: [2.4, 0.5] as const, ticks: 36 }, ring(DANGER, 2.4)].map((burst) => ({
          ...burst,
          anchor: middleOf(body),
        })),
      sound: [BOOM, { wave: 'noise', from: 2000, to: 120, length: 0.8, volume: 0.9, attack: 0.03 }],
      stop: 6,
      shake: 12,
    },
  },
};
