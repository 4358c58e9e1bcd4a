import { expect, test } from 'vitest';
import { Hunt } from '../../src/autopilot/goals';
import { at, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { openGoals } from '../../src/engine/simulation/quests';
import { hall } from '../adventure/arenas';
import { gameFrom } from '../support/level';
import { flyUntil } from '../support/pilot';

test('a green one is cornered', () => {
  const play = gameFrom(
    `
    ......................
    ......................
    ......................
    ..........###.........
    .P.....G..###.........
    ######################`,
    { defeat: ['G'] },
  );
  expect(flyUntil(play).state.outcome).toBe('won');
  expect(play.eventsOf('jump', 'green')).not.toHaveLength(0);
});

test('the lunges of an elite, which does not flinch, are dodged', () => {
  const play = gameFrom(
    `
    ....................
    ....................
    ....................
    ....................
    .P........H.........
    ####################`,
    { defeat: ['H'], enemies: { elite: true, health: 12 } },
  );
  expect(flyUntil(play).state).toMatchObject({ outcome: 'won', tally: { damageTaken: 0 } });
  expect(play.eventsOf('lunge').length).toBeGreaterThan(1);
});

test('an enemy that blocks a tunnel is fought', () => {
  const play = gameFrom(`
    ##############
    .P.....Y.....E
    ##############`);
  expect(flyUntil(play).state).toMatchObject({ outcome: 'won', tally: { kills: 1 } });
});

test('two parcels are delivered in turn, and a useful item is put down for them', () => {
  const play = gameFrom(
    `
    ........................
    ........................
    .P.S.......D....Z.....D.
    ########################`,
    { deliver: ['D', 'D2'] },
  );
  flyUntil(play, () => play.player.held);
  expect(play.player.held?.name).toBe('S');
  expect(flyUntil(play).state.outcome).toBe('won');
});

test('a parcel is dug out from under another item', () => {
  const play = gameFrom(
    `
    ..............
    ..............
    .P....FL....Z.
    ##############`,
    { deliver: ['L'] },
  );
  play.item('F').body.position.copy(play.item('L').body.position);
  expect(flyUntil(play).state.outcome).toBe('won');
});

test('a chase that lands no blow is broken off for an ambush, and taken up again', () => {
  const play = gameFrom('.P.....H.\n#########', { defeat: ['H'] });
  const hunt = new Hunt(play.game);
  const goal = at(openGoals(play.game), 0);
  const columns = range(seconds(10)).map(() => {
    play.state.tick++;
    return hunt.approach(goal).place.column;
  });
  expect(columns.filter((column, tick) => column !== columns[tick - 1])).toEqual([7, 1, 7]);
});

test('a parcel that lies at a lever is picked up, so that the lever can be pulled', () => {
  const gates = [{ column: 6, row: 0, columns: 1, rows: 7 }];
  const script = [{ after: 0, deed: { kind: 'openGate', gate: 0 } }];
  const triggers = [{ by: 'lever', area: { column: 3, row: 6, columns: 1, rows: 1 }, script }];
  const play = gameFrom(hall('.P.F....V.'), { mode: 'adventure', furnishings: { gates, triggers } });
  expect(flyUntil(play, () => play.state.visited.length > 0).state.gatesOpen).toEqual([true]);
});
