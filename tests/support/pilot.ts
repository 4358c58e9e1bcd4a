import { Autopilot } from '../../src/autopilot/autopilot';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { Play } from './level';
import { sharedOrder } from './sharedWorlds';

/** Ample for a level drawn in text. */
const LIMIT = seconds(30);

/** Many times what the longest game takes. */
const GAME_LIMIT = seconds(40 * 60);

/** Hands the keys to the autopilot until something is so, or the world or the game ends. */
export function flyUntil(
  play: Play,
  isSo = (): unknown => false,
  autopilot = new Autopilot(play.game),
): Play {
  while (!play.state.outcome && !play.state.awaitsWorld && !isSo()) {
    if (play.state.tick > LIMIT) throw new Error(`The autopilot is stuck at ${JSON.stringify(play.place)}`);
    play.hold([...autopilot.keys()], 1);
  }
  return play;
}

/** Plays as `playToEnd` does, but in shared worlds, and gives the outcome. */
export function flyToEnd(game: Game) {
  const [play, autopilot] = [new Play(game), new Autopilot(game)];
  for (let left = GAME_LIMIT; left > 0 && !game.state.outcome; left--) {
    play.hold([...autopilot.keys()], 1);
    supplyWorld(game, sharedOrder);
  }
  return game.state.outcome;
}
