// Each of the Adventure's moves from start to finish, by the default keys, on one screen.
import { expect, test } from 'vitest';
import { Rehearsal } from '../../scripts/rehearsal';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { placeMover, RUN_SPEED } from '../../src/engine/physics/movement';
import { healthOf } from '../../src/engine/simulation/stats';
import { enemyStats } from '../../src/generation/world/enemyPlacement';
import { placeOf } from '../support/level';
import { screenWith } from '../support/screen';
import { adventureFrom, POTION_POINTS, withDummies } from './arenas';

const cellOf = (drawing, mark) => ({ ...placeOf(drawing, mark), columns: 1, rows: 1 });

/** Gives a function that holds keys, lets them go, and gives the state. */
function keyboardOf({ game }) {
  return (keys, ticks) => (new Rehearsal(game).follow([{ keys, ticks }]), game.state);
}

/** Runs at the first enemy, striking, until something is so. */
function chase(play, isOver) {
  const { state, player } = play;
  const rehearsal = new Rehearsal(play.game);
  for (let tries = 0; tries < 100 && !isOver(state); tries++)
    rehearsal.follow([
      { keys: [state.enemies[0].body.x < player.body.x ? 'KeyA' : 'KeyD', 'KeyJ'], ticks: 10 },
    ]);
  return state;
}

test('H dashes four blocks, and L must be held to go back', () => {
  const play = adventureFrom(screenWith('.P'));
  const hold = keyboardOf(play);
  const start = play.player.body.x;
  expect(hold(['KeyH'], 10).player.body.x).toBe(start + 4 * BLOCK);
  expect(hold(['KeyL'], seconds(0.9)).player.body.x).toBeGreaterThan(4 * BLOCK);
  hold([], 1);
  expect(hold(['KeyL'], seconds(1)).player.body.x).toBe(start);
});

test('crates fill the bag, I takes the next in hand, and U shoots, bombs and heals', () => {
  const drawing = screenWith('.Pabc.....Y.....Y');
  const crates = Object.entries({ a: 'potion', b: 'blaster', c: 'bomb' }).map(([mark, kind]) => ({
    kind,
    count: 1,
    place: placeOf(drawing, mark),
  }));
  const play = withDummies(adventureFrom(drawing, { furnishings: { crates } }));
  const hold = keyboardOf(play);
  play.player.wounds = 5;
  for (let crate = 0; crate < 3; crate++) {
    hold(['KeyJ'], 1);
    hold(['KeyD'], 7);
    hold([], 12);
  }
  expect(play.player.bag.map(({ kind }) => kind)).toEqual(['potion', 'blaster', 'bomb']);

  hold(['KeyI'], 1);
  expect(hold(['KeyU'], 40).tally.kills).toBe(1);
  hold(['KeyD'], 40);
  hold([], 10);
  expect(hold(['KeyU'], seconds(1.5)).tally.kills).toBe(2);
  const { player } = hold(['KeyU'], 1);
  expect([healthOf(play.game), player.bag]).toEqual([1 + POTION_POINTS, []]);
});

test('a lever and a plate open gates, and an area springs an ambush', () => {
  const drawing = screenWith('.Pl..1..p....2..a......b');
  const gates = ['1', '2'].map((mark) => ({ ...cellOf(drawing, mark), row: 0, rows: 15 }));
  const enemy = { name: 'Lurker', kind: 'purple', home: placeOf(drawing, 'b'), ...enemyStats(0, false) };
  const triggers = [
    ['lever', 'l', { kind: 'openGate', gate: 0 }],
    ['plate', 'p', { kind: 'openGate', gate: 1 }],
    ['area', 'a', { kind: 'ambush', enemy }],
  ].map(([by, mark, deed]) => ({ by, area: cellOf(drawing, mark), script: [{ after: 1, deed }] }));
  const hold = keyboardOf(adventureFrom(drawing, { furnishings: { gates, triggers } }));

  expect(hold(['KeyD'], seconds(1)).player.body.x).toBe(5 * BLOCK - 36);
  hold(['KeyA'], 14);
  hold(['KeyK'], 1);
  expect(hold(['KeyD'], seconds(2)).enemies.map(({ name }) => name)).toEqual(['Lurker']);
});

test.each(['flyer', 'shooter'])('a %s hurts from afar, and can be beaten', (kind) => {
  const play = adventureFrom(screenWith('....P......Y#'), { enemies: { kind, health: 1 } });
  const hold = keyboardOf(play);
  hold(['KeyD'], 1);
  expect(hold([], seconds(3)).tally.damageTaken).toBeGreaterThan(0);
  expect(chase(play, ({ tally }) => tally.kills > 0).tally.kills).toBe(1);
});

test('a green one steals the delivery, and a blow gets it back', () => {
  const play = adventureFrom(screenWith('.PD....G.......Z'), { deliver: ['D'] });
  const hold = keyboardOf(play);
  expect(hold(['KeyK', 'KeyD'], 1).player.held.name).toBe('D');
  const { player, items } = hold([], seconds(2));
  expect([player.held, items]).toEqual([null, []]);
  expect(chase(play, (state) => state.items.length > 0).items.map(({ name }) => name)).toEqual(['D']);
});

test.each([
  ['lets one land who is over a pit', 'xxx', false],
  ['stops one who is over firm ground', '###', true],
])('a creature at the brink %s', (_, bed, isStopped) => {
  const drawing = [...Array(4).fill('..........'), 'P....Y....', '##...#####', `##${bed}#####`, '##########'];
  const play = withDummies(adventureFrom(drawing.join('\n'), { enemies: { kind: 'walks+lunges' } }));
  const [{ body }] = play.state.enemies;
  placeMover(play.player, { x: body.x - 2, y: body.bottom - 20 });
  Object.assign(play.player, { grounded: false, sheltered: false });
  play.player.body.velocity.x = RUN_SPEED;
  expect(play.hold(['right'], 1).player.body.velocity.x < RUN_SPEED / 2).toBe(isStopped);
});
