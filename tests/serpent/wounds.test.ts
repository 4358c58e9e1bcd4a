import { expect, test } from 'vitest';
import {
  FLOOR,
  FULL_HEALTH,
  OPENING_LIMIT,
  PHASE_HEALTH,
  phaseNumber,
  SEGMENTS,
  setHealth,
} from '../../src/content/bosses/serpent/serpentState';
import { seconds } from '../../src/engine/core/units';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { Fight, lairOf } from './lair';

const lair = lairOf('wounds');

/** The player stands unhurt, facing the fallen head from some px away. */
function atOpening({ hp = FULL_HEALTH, gap = 70 } = {}): Fight {
  const fight = new Fight(lair).provoke('dive');
  setHealth(fight.serpent, hp);
  fight.until('open');
  Object.assign(fight.player, { wounds: 0, facing: 1 });
  return fight.standAt({ x: fight.serpent.snake.head.x - gap, y: FLOOR });
}

test('a strike at the fallen head hurts it, and it loses segments', () => {
  const fight = atOpening().hold('attack', seconds(1));
  expect(fight.serpent.hp).toBe(FULL_HEALTH - 5);
  expect(fight.serpent.snake.segments.length).toBeLessThan(SEGMENTS.most);
  expect(fight.deeds('shed')).toHaveLength(SEGMENTS.most - fight.serpent.snake.segments.length);
});

test('once the opening is over, strikes only clink', () => {
  const fight = atOpening();
  fight.until('stalk');
  fight.hold('attack', seconds(1));
  expect(fight.deeds('clink').length).toBeGreaterThan(0);
  expect(fight.serpent.hp).toBe(FULL_HEALTH);
});

test('no strength takes more than the limit in one opening', () => {
  const fight = atOpening().holding('strength', 50).hold('attack', seconds(1));
  expect(fight.serpent.hp).toBe(FULL_HEALTH - OPENING_LIMIT);
});

test('a blow that ends a phase takes nothing from the next, and leaves a heart', () => {
  const fight = atOpening({ hp: 2 * PHASE_HEALTH + 1 })
    .holding('strength', 50)
    .hold('attack', seconds(1));
  expect(fight.serpent).toMatchObject({ hp: 2 * PHASE_HEALTH, act: 'roar' });
  expect(fight.state.loot).toMatchObject([{ kind: 'heart' }]);
});

test.each(['blaster', 'bomb'] as const)('the %s reaches it from afar', (kind) => {
  const fight = atOpening({ gap: 190 });
  fight.player.bag = [{ kind, count: 1 }];
  fight.tap('useGear').wait(seconds(1.5));
  expect(fight.serpent.hp).toBeLessThan(FULL_HEALTH);
});

test('a cutting dash reaches it', () => {
  const fight = atOpening({ gap: 120 });
  fight.player.boons = ['cuttingDash'];
  expect(fight.tap('dash').wait(seconds(0.3)).serpent.hp).toBeLessThan(FULL_HEALTH);
});

test('a death restarts only the phase, and it waits for the player to stir', () => {
  const fight = atOpening({ hp: PHASE_HEALTH + 3 });
  const { length } = fight.serpent.snake.segments;
  woundPlayer(fight.game, 99, 1);
  fight.wait(seconds(8));
  expect(fight.serpent).toMatchObject({ hp: 2 * PHASE_HEALTH, act: 'wait' });
  expect(phaseNumber(fight.serpent)).toBe(1);
  expect(fight.serpent.snake.segments.length).toBeGreaterThan(length);
  expect(fight.player).toMatchObject({ dead: false, wounds: 0 });
});

test.each([false, true])('its death is a scene, after which the game is won (skipped: %s)', (skips) => {
  const fight = atOpening({ hp: 1 });
  fight.until('dying', ['attack']);
  for (let taps = 0; taps < 8; taps++) fight.tap('attack').wait(seconds(0.2));
  expect(fight.state).toMatchObject({ outcome: null, interlude: { kind: 'cutscene' } });
  if (skips) fight.wait(seconds(1)).tap('confirm');
  fight.holdUntil([], () => fight.state.outcome);
  expect(fight.state.outcome).toBe('won');
  expect(fight.deeds('burst')).toHaveLength(skips ? 0 : 1);
});
