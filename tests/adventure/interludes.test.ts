import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { seconds } from '../../src/engine/core/units';
import { SETTLE_TICKS } from '../../src/engine/simulation/interludes';
import { clockTicks } from '../../src/engine/simulation/par';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { Trail } from '../../src/objects/actors/ghost';
import { Autosave } from '../../src/play/autosave';
import { Browser } from '../support/browser';
import { reloaded } from '../support/content';
import { placeOf } from '../support/level';
import { flyUntil } from '../support/pilot';
import { reply, villageFrom } from '../villagers/village';
import { adventureFrom, hall, LOCK, vaultAt } from './arenas';

function atVault(floor = '.P....E', options = {}) {
  const drawing = hall(floor);
  const furnishings = vaultAt(placeOf(drawing, 'P'));
  return adventureFrom(drawing, { furnishings, ...options });
}

const visit = (play, ticks = SETTLE_TICKS) => play.tap('use').wait(ticks).tap('use');

describe('the clock', () => {
  test('stops at a vault while the ticks go on, and a reload keeps both', () => {
    const play = visit(atVault().wait(10), 100).wait(5);
    for (const { state } of [play.game, reloaded(play.game)])
      expect([state.tick, clockTicks(state)]).toEqual([117, 16]);
  });

  const wonAfter = (inVault, outside) => {
    const play = visit(atVault(), inVault).wait(outside);
    play.state.outcome = 'won';
    return play.game;
  };

  test('gives the record and its medal', () => {
    const saveFile = new Browser().saveFile();
    new Autosave(wonAfter(seconds(60), 9), { mode: 'adventure', seed: 'test' }, saveFile).follow();
    expect(saveFile.read().bests).toMatchObject([{ ticks: 10, medal: 'gold' }]);
  });

  test('picks the ghost', () => {
    const [thinker, dawdler] = [wonAfter(500, 10), wonAfter(50, 20)].map((game) => {
      const trail = new Trail();
      trail.record(game);
      return trail;
    });
    expect(dawdler.bestWith(thinker)).toBe(thinker);
  });
});

describe.each([2, 1, 0])('with %i boons left', (left) => {
  const boons = () => CONTENT.boons.kinds.slice(left);

  test('the exit leads to a camp, which has a boon to take and then leads on', () => {
    const play = atVault('.P....E', { boons: boons() });
    play.holdUntil('right', () => play.state.awaitsWorld);
    supplyWorld(play.game);
    expect(flyUntil(play).state).toMatchObject({ interlude: null, awaitsWorld: true });
    expect(play.player.boons).toHaveLength(boons().length + 1);
  });

  test('a vault opens and gives one, and play goes on', () => {
    const play = atVault('.P....E', { boons: boons() }).tap('use').wait(SETTLE_TICKS);
    const { lock } = CONTENT;
    while (!lock.isOpen(play.state.interlude.attempt))
      play.tap(lock.solve(LOCK, play.state.interlude.attempt));
    play.holdUntil([], () => play.state.rooms[0].phase === 'over');
    expect(play.wait(SETTLE_TICKS).tap('confirm').state).toMatchObject({
      interlude: null,
      awaitsWorld: false,
    });
    expect(play.player.boons).toHaveLength(boons().length + 1);
  });
});

describe('what can be started at will makes nobody safe', () => {
  test('a vault, however often it is stepped into', () => {
    const play = atVault('.PH...E').tap('right');
    for (let round = 0; round < 20; round++) visit(play).wait(10);
    expect(play.state.tally.damageTaken).toBeGreaterThan(0);
  });

  test.each([
    ['a talk', undefined],
    ['a place that a villager shows', { kind: 'show', place: { column: 5, row: 6 } }],
  ])('%s', (_, favour) => {
    const talk = { text: 'Well?', replies: [{ text: 'Yes.', favour }] };
    const play = reply(villageFrom(hall('.Pv...'), { talk }).wait(1).tap('use'));
    play.holdUntil([], () => !play.state.interlude);
    expect(play.player.safeTicks).toBe(0);
  });
});
