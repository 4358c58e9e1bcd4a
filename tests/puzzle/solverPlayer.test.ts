import { setImmediate as settled } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SolverPlayer } from '../../src/games/2048/solvers/solverPlayer';

function watching() {
  const moves = [];
  const solver = new SolverPlayer(
    async () => ({ direction: 'left', nodes: 1 }),
    (advice) => moves.push(advice),
  );
  return { solver, moves };
}

test('moves asked for while it thinks are all made', async () => {
  const { solver, moves } = watching();
  for (let press = 0; press < 20; press++) solver.next();
  await settled();
  expect(moves).toHaveLength(20);
});

test('time makes moves only while it runs', async () => {
  const { solver, moves } = watching();
  solver.pass(5);
  solver.toggle();
  for (let tick = 0; tick < 180; tick++) solver.pass(1 / 60);
  await settled();
  expect(moves).toHaveLength(3);
});

test('a move that it was thinking of when stopped is not made', async () => {
  const { solver, moves } = watching();
  solver.next();
  solver.stop();
  await settled();
  expect({ moves, isThinking: solver.isThinking }).toEqual({ moves: [], isThinking: false });
});
