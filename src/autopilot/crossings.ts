// Ways past machines. The route search times each anew, from where the player is and by the clock as it stands.
import { footOf, overlaps, placeAt, sideOf } from '../engine/core/geometry';
import { at } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { boundsOf, timeCrossing } from '../engine/routes/crossingTrials';
import type { Crossing } from '../engine/routes/leap';
import { movesetOf } from '../engine/simulation/stats';
import type { Tactic } from './tactics';

/** px from its start within which a crossing is planned. */
const SET_OFF = BLOCK / 2;

export function isAtStartOf({ state: { player } }: Game, { from }: Crossing): boolean {
  return Math.abs(player.body.center.x - footOf(from).x) <= SET_OFF;
}

/** The soonest way over that forgives bad timing. */
export function crossingTactics(game: Game, crossing: Crossing, isExact = false): Tactic[] {
  const { state, blocks } = game;
  const passage = timeCrossing(blocks, crossing, state.player, state.clock, {
    moves: movesetOf(game),
    isExact,
  });
  return passage ? [() => passage.controls] : [];
}

/** For a player who has been put off a plan among machines: the rest of each crossing that they are in the middle of. */
export function recoveryTactics(game: Game): Tactic[] {
  const { body } = game.state.player;
  const here = placeAt(body.center);
  return game.world.crossings
    .filter((crossing) => overlaps(boundsOf(crossing), body))
    .flatMap(({ from, waypoints }) => {
      const side = sideOf(at(waypoints, -1).column - from.column);
      const ahead = waypoints.findIndex(({ column }) => (column - here.column) * side > 0);
      const rests = [...new Set([ahead, Math.max(0, ahead - 1), -1])].map((first) => waypoints.slice(first));
      const walk = { ...at(waypoints, -1), by: 'run' } as const;
      return [...rests, [walk]].flatMap((rest) =>
        crossingTactics(game, { from: here, waypoints: rest }, true),
      );
    });
}
