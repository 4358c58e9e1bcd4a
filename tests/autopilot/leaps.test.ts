import { expect, test } from 'vitest';
import { Lunges } from '../../src/autopilot/threatMap';
import { Rehearsal } from '../../src/autopilot/lookahead';
import { fromStandstill } from '../../src/autopilot/travel/tactics';
import { footOf, isSamePlace } from '../../src/engine/core/geometry';
import { WORLD_MODES } from '../../src/core/modes';
import { generateWorld } from '../../src/generation/world/generate';
import { placeMover } from '../../src/physics/mover';
import { createGame } from '../../src/engine/simulation/newGame';

test.each(WORLD_MODES)('every leap that the routes of %s rely on can be made with real keys', (mode) => {
  const game = createGame(generateWorld('e73', mode), mode);
  const rehearsal = new Rehearsal(game, new Lunges(game));
  const missed = game.atlas.routes.leaps.filter((leap) => {
    placeMover(game.state.player, footOf(leap.from));
    const { landing } = rehearsal.run(fromStandstill(leap));
    return !landing || !isSamePlace(landing.spot, leap.to);
  });
  expect(missed).toEqual([]);
});
