import { expect, test } from 'vitest';
import { DIRECTION_ACTIONS } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import { guide } from '../../src/engine/simulation/quests';
import { solveLock } from '../../src/games/2048/rules/numberLock';
import { enemyStats } from '../../src/generation/world/enemyPlacement';
import { placeOf, placesOf } from '../support/level';
import { adventureFrom, FUSE, hall, LOCK, vaultAt } from './arenas';

const cell = (place) => ({ ...place, columns: 1, rows: 1 });

function secretLevel(bag = []) {
  const drawing = `
    ....####
    ..P.####
    ########`;
  const cells = [4, 5, 6].map((column) => ({ column, row: 1 }));
  const secret = {
    cracks: [{ ...cells[0], face: -1 }],
    cells,
    loot: [{ kind: 'potion', count: 1, place: cells[2] }],
  };
  return adventureFrom(drawing, { furnishings: { secrets: [secret] }, bag });
}

test('a cracked block gives way at the third blow, and what it hid joins the routes', () => {
  const play = secretLevel().hold('right', 20).tap('attack').wait(20).tap('attack').hold('right', 20);
  expect(play.place.column).toBe(3);
  play.tap('attack').hold('right', seconds(1));
  expect([play.player.safeGround.column, play.player.bag]).toEqual([6, [{ kind: 'potion', count: 1 }]]);
});

test('a bomb opens a secret at once, and no other block', () => {
  const play = secretLevel([{ kind: 'bomb', count: 1 }])
    .tap('useGear')
    .wait(FUSE);
  expect(play.game.blocks.toRows()).toEqual(['....####', '.......#', '########']);
});

function gateLevel(by) {
  const drawing = hall('.P..s....g..V');
  const gates = [{ column: placeOf(drawing, 'g').column, row: 0, columns: 1, rows: 7 }];
  const triggers = [
    { by, area: cell(placeOf(drawing, 's')), script: [{ after: 5, deed: { kind: 'openGate', gate: 0 } }] },
  ];
  return adventureFrom(drawing, { furnishings: { gates, triggers } });
}

test('a gate bars the way, and the marker leads to its lever, until that is pulled', () => {
  const play = gateLevel('lever').hold('right', seconds(2));
  expect([play.place.column, guide(play.game).goal.action]).toEqual([8, 'operate']);
  play.holdUntil('left', () => play.place.column === 4);
  play.tap('use').wait(10);
  expect(guide(play.game).goal.action).toBe('reach');
  expect(play.hold('right', seconds(2)).state.visited).toHaveLength(1);
});

test('a plate opens its gate when it is trodden on', () => {
  expect(gateLevel('plate').hold('right', seconds(2)).state.visited).toHaveLength(1);
});

test('an ambush is sprung once, and its enemies arrive in turn, not yet attacking', () => {
  const drawing = hall('.P..a..b.b.');
  const script = placesOf(drawing, 'b').map((home, index) => ({
    after: 20 * (index + 1),
    deed: { kind: 'ambush', enemy: { name: `A${index}`, kind: 'purple', home, ...enemyStats(0, false) } },
  }));
  const play = adventureFrom(drawing, {
    furnishings: { triggers: [{ by: 'area', area: cell(placeOf(drawing, 'a')), script }] },
  });
  play.holdUntil('right', () => play.eventsOf('ambush').length > 0);
  expect([19, 1, 20].map((ticks) => play.wait(ticks).state.enemies.length)).toEqual([0, 1, 2]);
  expect(play.eventsOf('windUp')).toEqual([]);
  expect(play.wait(seconds(3)).state.enemies).toHaveLength(2);
});

function atVault() {
  const drawing = hall('.Pv......Y');
  const play = adventureFrom(drawing, { furnishings: vaultAt(placeOf(drawing, 'v')) });
  return play.wait(30).tap('use').wait(30);
}

test('a vault can be left with nothing lost, as the world stands still meanwhile', () => {
  const play = atVault();
  const before = [play.player.body.x, play.enemy('Y').body.x, play.enemy('Y').restTicks];
  play.tap(DIRECTION_ACTIONS[solveLock(LOCK)[0]]).wait(seconds(5));
  expect(play.state.interlude.attempt.movesLeft).toBe(LOCK.moveLimit - 1);
  expect(play.tap('attack').state.interlude.attempt.movesLeft).toBe(LOCK.moveLimit);
  expect(play.tap('use').state.interlude).toBeNull();
  expect([play.player.body.x, play.enemy('Y').body.x, play.enemy('Y').restTicks]).toEqual(before);
});

test('a solved vault gives a boon, once', () => {
  const play = atVault();
  for (const direction of solveLock(LOCK)) play.tap(DIRECTION_ACTIONS[direction]);
  play.wait(seconds(2)).tap('confirm');
  expect([play.state.run.lives, play.player.boons.length, play.state.awaitsWorld]).toEqual([3, 1, false]);
  expect(play.tap('use').state.interlude).toBeNull();
});
