import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { spit } from '../../src/content/traits/spits';
import { seconds } from '../../src/engine/core/units';
import { fire } from '../../src/engine/simulation/projectiles';
import { healthOf } from '../../src/engine/simulation/stats';
import { adventureFrom, hall, withDummies } from './arenas';

const TOUGH = { health: 20, elite: true, defence: 0 };
const dealt = (play) =>
  play.eventsOf('hit').reduce((sum, { who, damage }) => sum + (who === 'player' ? 0 : damage), 0);
const untilLunge = (play) => play.tap('right').holdUntil([], () => play.eventsOf('lunge').length > 0);

/** For each boon: a level, something to do in it, and what that comes to without the boon and with it. */
const TRIALS = {
  doubleJump: [hall('.P..'), (play) => play.hold('jump', 20).tap('jump').eventsOf('jump').length, 1, 2],
  glide: [hall('.P..'), (play) => play.hold('jump', seconds(1)).player.grounded, true, false],
  might: [hall('.PY..'), (play) => dealt(withDummies(play).tap('attack')), 1, 2],
  vigour: [hall('.P..'), (play) => healthOf(play.game), 6, 10],
  whirlwind: [hall('.YPY..'), (play) => dealt(withDummies(play).tap('attack')), 1, 2],
  sunblade: [hall('.P.....Y.'), (play) => dealt(withDummies(play).tap('attack').wait(30)), 0, 1],
  cuttingDash: [hall('.PY.Y....'), (play) => dealt(withDummies(play).tap('dash').wait(20)), 0, 4],
  shockwave: [
    hall('Y...P...Y'),
    (play) => dealt(withDummies(play).hold('jump', 10).tap(['down', 'attack']).wait(30)),
    0,
    6,
  ],
  stomp: ['.P.\n...\n...\n.Y.\n###', (play) => dealt(withDummies(play).wait(25)), 0, 2],
  thorns: [hall('.P.......H..'), (play) => (untilLunge(play), dealt(play.wait(20))), 0, 3],
  bubble: [hall('.P.......H..'), (play) => (untilLunge(play), play.wait(20).state.tally.damageTaken), 1, 0],
  riposte: [
    hall('.PH..'),
    (play) => (play.tap('right').holdUntil([], () => play.enemy('H').attack), dealt(play.tap('attack'))),
    1,
    3,
  ],
  boomerang: [
    hall('.PD.......Y...........'),
    (play) => [
      dealt(withDummies(play).tap('use').hold('right', 10).tap(['right', 'use']).wait(60)),
      play.player.held?.name,
    ],
    [0, undefined],
    [3, 'D'],
  ],
  powderKeg: [
    hall('.PYY..'),
    (play) => ((play.enemy('Y').hp = 1), withDummies(play).tap('attack').enemy('Y2').hp),
    20,
    17,
  ],
  harvest: [
    hall(`.P${'Y'.repeat(12)}..`),
    (play) => {
      for (const enemy of play.state.enemies) enemy.hp = 1;
      return withDummies(play).hold(['right', 'attack'], seconds(5)).state.loot.length > 0;
    },
    false,
    true,
  ],
};

test.each(CONTENT.boons.kinds)('%s changes how the game is played', (boon) => {
  const [drawing, act, without, withIt] = TRIALS[boon];
  const results = [[], [boon]].map((boons) => act(adventureFrom(drawing, { boons, enemies: TOUGH })));
  expect(results).toEqual([without, withIt]);
});

test('boons combine: a razor dash sets off a chain of powder kegs', () => {
  const play = withDummies(
    adventureFrom(hall('.P..Y.Y.Y.Y.Y....Y'), { boons: ['cuttingDash', 'powderKeg', 'might'] }),
  );
  expect(
    play
      .tap('dash')
      .wait(20)
      .state.enemies.map(({ name }) => name),
  ).toEqual(['Y6']);
});

test('a second wind comes once in a jump', () => {
  const play = adventureFrom(`${'....\n'.repeat(8)}${hall('.P..')}`, { boons: ['doubleJump'] });
  play.hold('jump', 15).tap('jump').hold('jump', 15).tap('jump');
  expect(play.eventsOf('jump')).toHaveLength(2);
});

test.each([
  [['riposte'], 3],
  [['riposte', 'might'], 6],
])("with %j, a shot goes back at three times the player's strength", (boons, damage) => {
  const play = withDummies(adventureFrom(hall('.P....Y.'), { boons, enemies: TOUGH }));
  const { x, y } = play.player.body.center;
  fire(play.game, spit, { x: x + 50, y }, -1, 1);
  expect(dealt(play.tap('attack').wait(30))).toBe(damage);
});
