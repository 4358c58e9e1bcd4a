import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/core/geometry';
import { keysOf, range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { HERO, kitOf } from '../../src/generation/art/creatures/creatures';
import { ACTS } from '../../src/generation/art/creatures/rig/acts';
import { DEATH, Rig } from '../../src/generation/art/creatures/rig/rig';
import { SCARF } from '../../src/generation/art/creatures/rig/scarf';
import { playerRigInput } from '../../src/objects/actors/rigInputs';
import { gameFrom } from '../support/level';
import { CREATURE_COLOURS, CREATURES } from '../support/looks';
import { mash } from '../support/mashing';
import { mean } from '../support/measure';

const YARD = `
  ....................
  ....................
  #..#................
  #..#.......###......
  #..#................
  #.......P.........##
  ####################`;

const STANDING = { x: 0, y: 0, facing: 1, footing: 'ground', act: 'none' };

/** Half a minute of the player's moves under random keys. */
const romp = (() => {
  const play = gameFrom(YARD, { mode: 'adventure' });
  return [...mash(stream('romp'), 1800)].flatMap(({ keys, ticks }) =>
    range(ticks).map(() =>
      playerRigInput(
        play.hold(
          keys.filter((key) => key !== 'reset'),
          1,
        ).game,
      ),
    ),
  );
})();

const steady = (speed, ticks, more = {}) =>
  range(ticks).map((tick) => ({ ...STANDING, x: tick * speed, ...more }));

function stancesOf(build, cues) {
  const rig = new Rig(build, cues[0]);
  return cues.map((cue) => (rig.tick(cue), rig.stance()));
}

const pairsOf = (list) => list.slice(1).map((now, index) => [list[index], now]);
const span = (numbers) => Math.max(...numbers) - Math.min(...numbers);

test('the romp runs, jumps, slides and strikes', () => {
  const seen = new Set(romp.map(({ footing, act }) => `${footing} ${act}`));
  expect([...seen]).toEqual(
    expect.arrayContaining(['ground none', 'ground slash', 'air slash', 'wall none']),
  );
});

describe.each(keysOf(CREATURE_COLOURS))('a %s, small or large,', (kind) => {
  const builds = range(4).map(
    (index) => kitOf({ seed: `build${index}`, art: CREATURES[kind], elite: index % 2 === 1 }).build,
  );

  test('never skates, or sinks into the floor', () => {
    for (const build of builds) {
      const slips = pairsOf(stancesOf(build, romp)).flatMap(([before, now], tick) =>
        now.feet.flatMap((foot, index) => {
          if (romp[tick + 1].footing !== 'ground') return [];
          const wasDown = before.feet[index].y === 0;
          return foot.y >= 0
            ? foot.y + (wasDown ? Math.abs(now.x + foot.x - before.x - before.feet[index].x) : 0)
            : [];
        }),
      );
      expect(slips.length).toBeGreaterThan(250);
      expect(Math.max(...slips)).toBeLessThan(1e-6);
    }
  });

  test.each([1, 2, 4, 6, -6, 8])(
    'puts down each foot in turn at %d px a tick, and both when it stops',
    (speed) => {
      for (const build of builds) {
        const run = steady(speed, 200, { facing: Math.sign(speed) });
        const stances = stancesOf(build, [...run, ...Array(20).fill(run.at(-1))]);
        const footfalls = pairsOf(stances.slice(20, 200)).flatMap(([before, now]) =>
          [0, 1].filter((index) => before.feet[index].y < 0 && now.feet[index].y === 0),
        );
        expect(footfalls.length).toBeGreaterThan(6);
        expect(pairsOf(footfalls).filter(([one, next]) => one === next)).toEqual([]);
        expect(stances.at(-1).feet.map(({ y }) => y)).toEqual([0, 0]);
      }
    },
  );

  test('moves from one thing to the next without a jump', () => {
    const random = stream('acts', kind);
    const living = keysOf(ACTS).filter((act) => act !== 'dead');
    const acts = range(romp.length / 9).map(() => random.pick(living));
    const cues = romp.map((cue, tick) => ({ ...cue, act: acts[Math.floor(tick / 9)] }));
    for (const build of builds) {
      const pairs = pairsOf(stancesOf(build, cues));
      const largest = (change) => Math.max(...pairs.map(([before, now]) => change(before, now)));
      expect(largest((before, now) => distance(before.trunk, now.trunk))).toBeLessThan(10);
      expect(largest((before, now) => Math.abs(before.trunk.turn - now.trunk.turn))).toBeLessThan(0.5);
      expect(largest((before, now) => Math.abs(before.stretch - now.stretch))).toBeLessThan(0.4);
      for (const index of [0, 1])
        expect(largest((before, now) => distance(before.feet[index], now.feet[index]))).toBeLessThan(
          build.half + 3,
        );
    }
  });
});

describe('the rig', () => {
  const { build } = kitOf({ seed: 'rig', art: HERO, elite: false });

  test('moves the legs alike whatever the upper body does', () => {
    const doing = (act) =>
      stancesOf(
        build,
        romp.slice(0, 600).map((cue) => ({ ...cue, act })),
      );
    const idle = doing('none');
    for (const act of keysOf(ACTS).filter((it) => it !== 'dead' && it !== 'none')) {
      const busy = doing(act);
      expect(busy.map(({ feet }) => feet)).toEqual(idle.map(({ feet }) => feet));
      expect(busy.at(-1).hands).not.toEqual(idle.at(-1).hands);
    }
  });

  test('has the blade out on the first tick of a strike, which is the one that a hit-stop holds', () => {
    const play = gameFrom(YARD).hold('right', 10);
    const [before, now] = stancesOf(build, [
      playerRigInput(play.game),
      playerRigInput(play.hold(['right', 'attack'], 1).game),
    ]);
    expect([before.blade, now.blade, now.mien]).toEqual([0, 1, 'fierce']);
  });

  test('is drawn between its last two ticks, unless it was put somewhere else', () => {
    const rig = new Rig(build, STANDING);
    for (const cue of steady(6, 12)) rig.tick(cue);
    const before = rig.stance();
    rig.tick({ ...STANDING, x: 72, act: 'hurt' });
    expect(rig.stance(0)).toMatchObject({ x: before.x, trunk: before.trunk, feet: before.feet });
    expect(rig.stance(0.5).trunk.turn).toBeCloseTo((before.trunk.turn + rig.stance().trunk.turn) / 2);
    rig.tick({ ...STANDING, x: 900 });
    expect(rig.stance(0).x).toBe(900);
  });

  test('stretches as it jumps, and squashes as it lands', () => {
    const play = gameFrom(YARD);
    const cues = [
      playerRigInput(play.game),
      ...range(70).map(() => playerRigInput(play.hold('jump', 1).game)),
    ];
    const stretches = stancesOf(build, cues).map(({ stretch }) => stretch);
    const landing = cues.findLastIndex(({ footing }) => footing === 'air') + 1;
    expect(stretches[2]).toBeGreaterThan(0.15);
    expect(stretches[landing + 1]).toBeLessThan(-0.15);
  });

  test('breathes and blinks at rest', () => {
    const stances = stancesOf(build, steady(0, 400));
    expect(span(stances.map(({ trunk }) => trunk.y))).toBeGreaterThan(0.8);
    expect(stances.filter(({ mien }) => mien === 'blink').length).toBeGreaterThan(5);
    expect(mean(stances.map(({ mien }) => mien === 'calm'))).toBeGreaterThan(0.9);
  });

  test('looks at what it watches, and otherwise ahead', () => {
    const gazeAt = (sight) => stancesOf(build, steady(0, 20, { sight })).at(-1).gaze;
    expect(gazeAt({ x: -200, y: -24 }).x).toBeLessThan(-0.9);
    expect(gazeAt({ x: 0, y: -200 }).y).toBeLessThan(-0.9);
    expect(gazeAt(undefined).x).toBeGreaterThan(0.5);
  });

  test('trails its scarf behind a run and above a fall, all in one piece', () => {
    const tipAfter = (cues) => stancesOf(build, cues).at(-1).scarf.at(-1);
    expect(tipAfter(steady(-6, 40, { facing: -1 })).x).toBeGreaterThan(30);
    expect(tipAfter(range(40).map((tick) => ({ ...STANDING, y: tick * 13, footing: 'air' }))).y).toBeLessThan(
      -30,
    );
    const links = stancesOf(build, romp).flatMap(({ scarf }) =>
      pairsOf(scarf).map(([a, b]) => distance(a, b)),
    );
    expect(Math.max(...links)).toBeLessThan(SCARF.link * 1.2);
  });

  test('is thrown backward by a death, and then gone', () => {
    const rig = new Rig(build, STANDING);
    const gone = range(DEATH.ticks + 1).map(() => (rig.tick({ ...STANDING, act: 'dead' }), rig.isGone));
    expect(gone.indexOf(true)).toBe(DEATH.ticks);
    expect(rig.stance()).toMatchObject({ mien: 'dead', trunk: { x: -DEATH.back } });
  });
});
