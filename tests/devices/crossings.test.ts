import { expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { SKILLS } from '../../src/autopilot/skill';
import { keysFor } from '../../src/autopilot/virtualKeys';
import { CONTENT } from '../../src/content/content';
import { footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { CYCLE, Machine } from '../../src/engine/physics/machines';
import { createPlayerMover } from '../../src/engine/physics/movement';
import { timeCrossing } from '../../src/engine/routes/crossingTrials';
import { TIMING_SLACK } from '../../src/engine/routes/leapTrials';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';
import { teleport } from '../../src/engine/simulation/safeGround';
import { hall } from '../adventure/arenas';
import { blocksFrom } from '../support/content';
import { gameFrom, rowsOf } from '../support/level';
import { flyUntil } from '../support/pilot';

const CHASM = [
  ...Array(7).fill('.'.repeat(25)),
  '.P.....................E.',
  '####...............######',
  '####...............######',
  '####...............######',
  '####xxxxxxxxxxxxxxx######',
  '#'.repeat(25),
].join('\n');
const SWING = { kind: 'ropeSwing', column: 7, row: 8, columns: 9, rows: 1, phase: 0, side: 1 };
const [NEAR, FAR] = [3, 19].map((column) => ({ column, row: 7 }));
const OVER = {
  from: NEAR,
  waypoints: [
    { column: 7, row: 8, on: 'machine', by: 'jump' },
    { ...FAR, on: 'floor', by: 'jump' },
  ],
};
const BACK = { from: FAR, waypoints: [OVER.waypoints[0], { ...NEAR, on: 'floor', by: 'jump' }] };

const blocksWith = (machines) =>
  blocksOf(CONTENT, { rows: rowsOf(CHASM).map((row) => row.replace(/[PE]/g, '.')), machines });
const chasm = (phase = 0) =>
  gameFrom(CHASM, {
    mode: 'adventure',
    furnishings: { machines: [{ ...SWING, phase }], crossings: [OVER, BACK] },
  });

test('a gap that no jump clears is crossed by a swing, and not without it', () => {
  const ticksAcross = (machines) => {
    const routes = findRoutes(blocksWith(machines), [OVER]);
    return routes.ticksAt(FAR, routes.from([NEAR]));
  };

  expect(ticksAcross([])).toBe(Infinity);
  expect(ticksAcross([SWING])).toBeLessThan(2 * CYCLE);
});

test.each(range(6).map((step) => step * 30))(
  'a crossing that is timed at phase %i holds in the game, set off three ticks early or late',
  (phase) => {
    for (const slip of [-TIMING_SLACK, 0, TIMING_SLACK]) {
      const play = chasm(phase);
      teleport(play.game, play.player, NEAR);
      const { wait } = timeCrossing(play.game.blocks, OVER, play.player, 0, { earliest: TIMING_SLACK });
      play.wait(wait + slip);
      const { controls, wait: more } = timeCrossing(play.game.blocks, OVER, play.player, play.state.clock, {
        isExact: true,
      });
      for (const wish of controls) play.hold([...keysFor(wish)], 1);

      expect([more, play.place, play.state.tally.damageTaken]).toEqual([0, FAR, 0]);
    }
  },
);

test('a hazard that is off for too short a time bars the way', () => {
  const isCrossed = (off) => {
    const shutter = {
      kind: 'shutter',
      period: 90,
      damage: 1,
      boxAt: (track, phase) => (phase < off ? null : track),
    };
    const blocks = blocksFrom(rowsOf(hall('.......'))).install([
      new Machine({ column: 3, row: 0, columns: 1, rows: 7, phase: 0, side: 1 }, shutter),
    ]);
    const from = { column: 2, row: 6 };
    return { crossing: { from, waypoints: [{ column: 4, row: 6, on: 'floor', by: 'run' }] }, blocks };
  };
  const shortest = (options) =>
    range(40).find((off) => {
      const { blocks, crossing } = isCrossed(off);
      return range(6).some((earliest) =>
        timeCrossing(blocks, crossing, createPlayerMover(footOf(crossing.from)), 0, {
          earliest: earliest + TIMING_SLACK,
          ...options,
        }),
      );
    });

  expect(shortest({ isExact: true })).toBeGreaterThan(0);
  expect(shortest({}) - shortest({ isExact: true })).toBe(2 * TIMING_SLACK);
});

test.each(['perfect', 'clumsy'])('the %s pilot waits for the swing and rides it', (pilot) => {
  const play = chasm(100);
  flyUntil(play, () => play.state.awaitsWorld, new Autopilot(play.game, SKILLS[pilot]));

  expect(play.state).toMatchObject({ awaitsWorld: true, tally: { damageTaken: 0, dashes: 0 } });
});
