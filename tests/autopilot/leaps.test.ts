import { expect, test } from 'vitest';
import { crossingTactics } from '../../src/autopilot/crossings';
import { Lookahead } from '../../src/autopilot/lookahead';
import { fromStandstill } from '../../src/autopilot/tactics';
import { ThreatMap } from '../../src/autopilot/threatMap';
import { CONTENT } from '../../src/content/content';
import { footOf, isSamePlace } from '../../src/engine/core/geometry';
import { placeMover } from '../../src/engine/physics/movement';
import { crossingOf } from '../../src/engine/routes/crossingTrials';
import { createGame } from '../../src/engine/simulation/newGame';
import { DISTINCT_MODES } from '../support/content';
import { sharedWorld } from '../support/sharedWorlds';

test.each(DISTINCT_MODES)('every leap that the routes of %s rely on can be made with real keys', (mode) => {
  const game = createGame(CONTENT, sharedWorld('e73', mode), mode);
  const rehearsal = new Lookahead(game, new ThreatMap(game));
  const missed = game.navMap.routes.leaps.filter((leap) => {
    placeMover(game.state.player, footOf(leap.from));
    const crossing = crossingOf(leap);
    const { landing } = rehearsal.run(
      crossing ? crossingTactics(game, crossing)[0] : (mover) => fromStandstill(mover, leap),
    );
    return !landing || !isSamePlace(landing.spot, leap.to);
  });
  expect(missed).toEqual([]);
});
