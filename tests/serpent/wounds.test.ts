import { expect, test } from 'vitest';
import { facingOf } from '../../src/content/bosses/serpent/flight';
import { platesOf } from '../../src/content/bosses/serpent/plates';
import { dawnOf } from '../../src/content/bosses/serpent/sunrise.look';
import {
  FLOOR,
  headBox,
  FULL_HEALTH,
  PHASE_HEALTH,
  phaseNumber,
  SEGMENTS,
  setHealth,
  TELL_TICKS,
} from '../../src/content/bosses/serpent/serpentState';
import { SIDES } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { Fight, lairOf } from './lair';

const lair = lairOf('wounds');

/** The player stands unhurt, facing the fallen head from some px away. */
function atOpening({ hp = FULL_HEALTH, gap = 70 } = {}): Fight {
  const fight = new Fight(lair).provoke('dive');
  setHealth(fight.serpent, hp);
  fight.game.isInvincible = true;
  fight.until('open');
  fight.game.isInvincible = false;
  fight.player.facing = 1;
  return fight.standAt({ x: fight.serpent.snake.head.x - gap, y: FLOOR });
}

test('a strike at the fallen head hurts it, and it loses segments', () => {
  const fight = atOpening().hold('attack', seconds(1.6));
  expect(fight.serpent.hp).toBe(FULL_HEALTH - 8);
  fight.holding('strength', PHASE_HEALTH / 4).hold('attack', seconds(0.5));
  expect(fight.serpent.snake.segments.length).toBeLessThan(SEGMENTS.most);
  expect(fight.deeds('shed')).toHaveLength(SEGMENTS.most - fight.serpent.snake.segments.length);
});

test('once the opening is over, strikes only clink', () => {
  const fight = atOpening();
  fight.until('swoop');
  fight.tap('attack');
  expect(fight.deeds('clink')).toHaveLength(1);
  expect(fight.serpent.hp).toBe(FULL_HEALTH);
});

test('an attack that wounds the player leaves it open for less than half as long', () => {
  const bitten = new Fight(lair).provoke('dive');
  bitten.until('open');
  expect(bitten.until('swoop')).toBeLessThan(atOpening().until('swoop') / 2);
});

test('nothing caps a blow, and one that ends a phase leaves a heart and cuts no opening short', () => {
  const fight = atOpening()
    .holding('strength', PHASE_HEALTH + 4)
    .tap('attack');
  expect(fight.serpent).toMatchObject({ hp: FULL_HEALTH - PHASE_HEALTH - 5, act: 'open' });
  expect(fight.state.loot).toMatchObject([{ kind: 'heart' }]);
  fight.until('roar');
});

test.each(['blaster', 'bomb'] as const)('the %s reaches it from afar', (kind) => {
  const fight = atOpening({ gap: 190 });
  fight.player.bag = [{ kind, count: 1 }];
  fight.tap('useGear').wait(seconds(1.5));
  expect(fight.serpent.hp).toBeLessThan(FULL_HEALTH);
});

const lossOf = (fight: Fight): number => FULL_HEALTH - fight.serpent.hp;
const firstPlate = (fight: Fight) => platesOf(fight.serpent)[2].body;

/** For each boon, a moment in which it should tell, and how much comes of that moment. */
const TRIALS: Record<string, (build: object) => number> = {
  might: (build) => lossOf(atOpening().armed(build).tap('attack')),
  sunblade: (build) => lossOf(atOpening({ gap: 200 }).armed(build).tap('attack').wait(seconds(0.5))),
  whirlwind: (build) => lossOf(atOpening({ gap: -70 }).armed(build).tap('attack')),
  cuttingDash: (build) => lossOf(atOpening({ gap: 120 }).armed(build).tap('dash').wait(seconds(0.3))),
  shockwave: (build) =>
    lossOf(atOpening({ gap: 190 }).armed(build).hold('jump', 8).tap(['down', 'attack']).wait(seconds(0.5))),
  stomp(build) {
    const fight = atOpening().armed(build);
    return lossOf(fight.over(headBox(fight.serpent)).wait(seconds(0.3)));
  },
  thorns(build) {
    const fight = new Fight(lair).armed(build).provoke('dive');
    fight.until('open');
    return lossOf(fight);
  },
  riposte(build) {
    const fight = new Fight(lair).armed(build).provoke('spit');
    fight.holdUntil([], () =>
      fight.state.shots.some(({ x }) => Math.abs(x - fight.player.body.center.x) < 70),
    );
    fight.player.facing = fight.serpent.side;
    return lossOf(fight.tap('attack').wait(seconds(0.6)));
  },
  powderKeg(build) {
    const fight = new Fight(lair).armed(build).offered();
    return lossOf(fight.over(firstPlate(fight)).tap('attack'));
  },
  harvest(build) {
    const fight = new Fight(lair).armed(build).offered();
    for (const index of range(8)) fight.over(platesOf(fight.serpent)[index].body).hold('attack', 7);
    return fight.state.loot.length;
  },
  bubble(build) {
    const fight = new Fight(lair).armed(build).provoke('dive');
    fight.until('open');
    return -fight.player.wounds;
  },
};

test.each(Object.keys(TRIALS))('the boon %s works against it', (boon) => {
  expect(TRIALS[boon]({ boons: [boon] })).toBeGreaterThan(TRIALS[boon]({}));
});

/** The player strikes the masked head, from its own height, as it rears. */
function struckInTell(build: object): Fight {
  const fight = new Fight(lair).armed(build).provoke('spit');
  fight.until('tell');
  fight.wait(TELL_TICKS - 3);
  const { side, snake } = fight.serpent;
  fight.player.facing = side;
  return fight.standAt({ x: snake.head.x - side * 70, y: FLOOR }).tap('attack');
}

test('a riposte breaks off an attack, and brings it down', () => {
  expect(struckInTell({}).serpent).toMatchObject({ hp: FULL_HEALTH, act: 'tell' });
  const fight = struckInTell({ boons: ['riposte'] });
  expect(fight.serpent).toMatchObject({ hp: FULL_HEALTH - 3, act: 'fall' });
  fight.until('open');
  expect(fight.eventsOf('shoot')).toEqual([]);
});

test('a Ghost weapon passes its mask', () => {
  expect(lossOf(struckInTell({ property: 'piercing' }))).toBe(1);
});

test('a Burning weapon goes on hurting it', () => {
  expect(lossOf(atOpening().armed({ property: 'burning' }).tap('attack').wait(seconds(2)))).toBe(3);
});

test('a Frost weapon keeps it down for a second more', () => {
  const openFor = (property) => atOpening().armed({ property }).tap('attack').until('swoop');
  expect(openFor('freezing') - openFor(null)).toBe(seconds(1));
});

test('a Shadow weapon does triple harm from behind', () => {
  const losses = SIDES.map((side) => {
    const fight = atOpening({ gap: side * 70 }).armed({ property: 'backstabbing' });
    fight.player.facing = side;
    return [side === facingOf(fight.game, fight.serpent), lossOf(fight.tap('attack'))];
  });
  expect(Object.fromEntries(losses)).toEqual({ true: 3, false: 1 });
});

test.each(['arcing', 'gusting'])('a weapon that is %s lights two plates with one hit', (property) => {
  const fight = new Fight(lair).armed({ property }).offered();
  expect(fight.over(firstPlate(fight)).tap('attack').serpent.lit).toHaveLength(2);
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

test.each([false, true])(
  'its death is a scene, after which the sun is up and the game is won (skipped: %s)',
  (skips) => {
    const fight = atOpening({ hp: 1 });
    fight.until('dying', ['attack']);
    for (let taps = 0; taps < 8; taps++) fight.tap('attack').wait(seconds(0.2));
    expect(fight.state).toMatchObject({ outcome: null, interlude: { kind: 'cutscene' } });
    expect(dawnOf(fight.serpent)).toBe(0);
    if (skips) fight.wait(seconds(1)).tap('confirm');
    fight.holdUntil([], () => fight.state.outcome);
    expect(fight.state.outcome).toBe('won');
    expect(dawnOf(fight.serpent)).toBe(1);
    expect(fight.deeds('burst')).toHaveLength(skips ? 0 : 1);
  },
);
