import { Autopilot } from '../../src/autopilot/autopilot';
import { seconds } from '../../src/engine/core/units';
import type { Play } from './level';

/** Ample for a level drawn in text. */
const LIMIT = seconds(30);

/** Hands the keys to the autopilot until something is so, or the game ends. */
export function flyUntil(
  play: Play,
  isSo = (): unknown => false,
  autopilot = new Autopilot(play.game),
): Play {
  while (!play.state.outcome && !isSo()) {
    if (play.state.tick > LIMIT) throw new Error(`The autopilot is stuck at ${JSON.stringify(play.place)}`);
    play.hold([...autopilot.keys()], 1);
  }
  return play;
}
