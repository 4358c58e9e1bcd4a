// Things that exist only here. Each is listed, and nothing else is told of it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { SAVE_FORMAT } from '../../src/content/saves';
import { Registry } from '../../src/engine/core/registry';
import { seconds } from '../../src/engine/core/units';
import { deviceRegistry } from '../../src/engine/definitions';
import { CREATURE_SIZE } from '../../src/engine/physics/movement';
import { createGame } from '../../src/engine/simulation/newGame';
import { statOf } from '../../src/engine/simulation/stats';
import { kitOf } from '../../src/generation/art/creatures/creatures';
import { generateWorld } from '../../src/generation/world/generate';
import { burstsFor } from '../../src/objects/effects/eventEffects';
import { lookTable, withEffects } from '../../src/objects/looks';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { worldName } from '../../src/platform/wording';
import { hall } from '../adventure/arenas';
import { playUntil } from '../finales/staging';
import { LAIR_STAGE, reloaded } from '../support/content';
import { gameFrom, Play } from '../support/level';
import { flyUntil } from '../support/pilot';
import { coals } from './coals';
import { ram } from './ram';
import { ramLook } from './ram.look';
import { secondSkin } from './secondSkin';
import { secondSkinLook } from './secondSkin.look';

const content = {
  ...CONTENT,
  enemies: new Registry('enemy', [...CONTENT.enemies.all, ram]),
  devices: deviceRegistry([...CONTENT.devices.all, coals]),
  boons: new Registry('boon', [...CONTENT.boons.all, secondSkin]),
};

const routed = generateWorld(content, 'new things', 'adventure', { stage: 1 });
const level = (floor, options = {}) => gameFrom(hall(floor), { content, mode: 'adventure', ...options });
const rams = ({ enemies }) => enemies.filter(({ kind }) => kind === 'ram');

describe('a new enemy', () => {
  const withRam = (floor) => level(floor, { enemies: { kind: 'ram', health: 50, elite: true } });

  test('is placed by the generator, but never in Classic', () => {
    expect(rams(routed.world).length).toBeGreaterThan(0);
    expect(generateWorld(content, 'new things', 'classic').world).toEqual(
      generateWorld(CONTENT, 'new things', 'classic').world,
    );
  });

  test('winds up, charges and hurts', () => {
    const play = withRam('....P.H.....').tap('right').wait(seconds(1.5));
    expect(play.eventsOf('windUp', 'ram')).toHaveLength(1);
    expect(play.eventsOf('hit', 'player')).toHaveLength(1);
  });

  test('survives a save, as hurt as it was, and goes on charging', () => {
    const play = withRam('....PH......').tap('attack');
    const again = new Play(reloaded(play.game));
    expect(again.enemy('H')).toMatchObject({ kind: 'ram', hp: 49 });
    expect(again.wait(seconds(2)).eventsOf('hit', 'player').length).toBeGreaterThan(0);
  });

  test('is dodged by the autopilot, which knows its charge only from its definition', () => {
    const fight = (skill) => {
      const play = level('..........P.......H..........', {
        enemies: { kind: 'ram', health: 12, elite: true },
        defeat: ['H'],
      });
      flyUntil(play, undefined, new Autopilot(play.game, skill));
      return { charges: play.eventsOf('windUp', 'ram').length, ...play.state.tally };
    };
    const seeing = fight(SKILLS.perfect);

    expect(seeing).toMatchObject({ kills: 1, damageTaken: 0 });
    expect(seeing.charges).toBeGreaterThan(0);
    expect(fight(SKILLS.masher).damageTaken).toBeGreaterThan(0);
  });

  test('can be drawn from its look', () => {
    const { build, height } = kitOf({ seed: 'any', art: { ...ramLook, kind: 'ram' }, elite: false });
    expect(build.legs + 2 * build.tall).toBeLessThanOrEqual(CREATURE_SIZE);
    expect(height).toBeGreaterThan(CREATURE_SIZE);
  });
});

describe('a new hazard', () => {
  test('is placed by the generator', () => {
    expect(routed.world.rows.join()).toContain('~');
  });

  test('hurts by its own damage and sends the player back, also after a save', () => {
    const start = level('.P..~~..');
    for (const play of [new Play(reloaded(start.game)), start]) {
      play.hold('right', 1).wait(seconds(1));
      play.holdUntil('right', () => play.eventsOf('appear').length > 0);
      expect([play.state.tally.damageTaken, play.place.column]).toEqual([2, 3]);
    }
  });

  test('is jumped by the autopilot', () => {
    const play = level('.P..~~~...~~..V.');
    flyUntil(play);
    expect([play.state.visited.length, play.eventsOf('appear')]).toEqual([1, []]);
  });

  test('needs a letter of its own', () => {
    expect(() => deviceRegistry([...CONTENT.devices.all, { ...coals, letter: 'x' }])).toThrow(/"x"/);
  });
});

test('the autopilot wins a generated world with both, through a save half-way', () => {
  const game = createGame(content, routed, 'adventure');
  playToEnd(game, seconds(20));
  const again = reloaded(game);
  expect(again.world.rows).toEqual(routed.world.rows);
  expect(rams(again.state).map(({ name }) => name)).toEqual(rams(game.state).map(({ name }) => name));
  expect(
    playUntil(new Play(again), 'perfect', () => again.state.awaitsWorld, seconds(600)).state.awaitsWorld,
  ).toBe(true);
});

test('a save that names them is refused by a game that lacks them', () => {
  const game = createGame(content, routed, 'adventure');
  // One that nothing has disturbed is saved by its name alone.
  for (const enemy of game.state.enemies) enemy.facing = 1;
  const text = JSON.stringify({
    ...SAVE_FORMAT.fresh,
    suspended: [suspend(game, 'adventure')],
  });
  expect(() => SAVE_FORMAT.parse(text)).toThrow(/"suspended.0.state.enemies.\d+.kind" is missing or wrong/);
});

test('a new boon acts, has its effect shown, and keeps its timer over a save', () => {
  const play = level('.PY.....', { enemies: { health: 1 } });
  Object.assign(play.player, { boons: ['secondSkin'], wounds: 3 });
  play.tap('attack');
  const looks = withEffects({ ...LOOKS, boons: lookTable('boon', { secondSkin: secondSkinLook }) });
  expect([play.player.wounds, statOf(play.game, 'defence')]).toEqual([2, 1]);
  expect(burstsFor(play.eventsOf('effect')[0], play.player, looks, play.game.content)).toHaveLength(1);
  expect(reloaded(play.game).state.player.boonTimers).toEqual({ secondSkin: seconds(10) });
});

test('a fourth world is one more entry in the campaign', () => {
  const campaign = CONTENT.campaign.toSpliced(LAIR_STAGE, 0, CONTENT.campaign[1]);
  const longer = { ...CONTENT, campaign };
  const game = createGame(longer, generateWorld(longer, 'four', 'adventure', { stage: 3 }), 'adventure');
  expect([game.world.boss, game.world.villagers.length > 3]).toEqual([undefined, true]);
  expect([worldName(longer, 3, 'adventure'), worldName(longer, 4, 'adventure')]).toEqual([
    'world 4',
    'the lair',
  ]);
  expect([playToEnd(game).won, game.world.stage, game.state.boss.kind]).toEqual([true, 4, 'serpent']);
});

test.each(['ram', 'ram.look', 'coals', 'coals.look', 'secondSkin', 'secondSkin.look'])(
  'the manual shows %s as it is here',
  (name) => {
    const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
    const bare = (code) => code.replace(/[\s,]/g, '');
    // There it lies in a folder of the content.
    const moved = read(`${name}.ts`)
      .replaceAll('../../src/content/', '../')
      .replaceAll('../../src/', '../../');
    expect(bare(read('../../docs/adding-content.md'))).toContain(bare(moved));
  },
);
