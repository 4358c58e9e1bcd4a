import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { dailyLaunch } from '../../src/platform/links/launch';
import { isRun, MODES } from '../../src/platform/modes';
import { beside } from '../../src/ui/menuList';
import { MenuPicks } from '../../src/ui/menuPicks';

const HEROES = CONTENT.heroes.kinds;
const link = (query) => `https://example.org/randio/?${query}`;
const picking = (mode, typed) => Object.assign(new MenuPicks(mode, HEROES[0], HEROES), { typed });

test('the rows say what Play starts, and a step always moves its row, whatever is typed', () => {
  const texts = ['', 'moss', '2026-12-25', link('seed=moss'), link(`seed=moss&hero=${HEROES[2]}`)];
  const deed = fc.oneof(
    fc.record({ type: fc.constantFrom(...texts, ...MODES.map((mode) => link(`seed=moss&mode=${mode}`))) }),
    fc.record({ mode: fc.constantFrom(-1, 1) }),
    fc.record({ hero: fc.constantFrom(-1, 1) }),
  );
  fc.assert(
    fc.property(fc.array(deed), (deeds) => {
      const picks = picking('adventure', '');
      for (const { type, mode, hero } of deeds) {
        const before = { mode: picks.mode, hero: picks.hero };
        if (mode) picks.stepMode(mode);
        else if (hero) picks.stepHero(hero);
        else picks.typed = type;

        if (mode) expect(picks.mode).toBe(beside(MODES, before.mode, mode));
        if (hero) expect(picks.mode).toBe(before.mode);
        if (hero && ['adventure', 'endless'].includes(before.mode))
          expect(picks.hero).toBe(beside(HEROES, before.hero, hero));
        const { mode: started, hero: played } = picks.launch();
        expect([started, played]).toEqual([picks.mode, isRun(started) ? picks.hero : undefined]);
      }
    }),
    { seed: 1 },
  );
});

test("a link's mode shows in the row, and changing the row keeps its seed", () => {
  const picks = picking('adventure', link('seed=moss&mode=classic'));
  expect(picks.mode).toBe('classic');
  picks.stepMode(1);
  expect(picks.launch()).toEqual({ mode: '2048', seed: 'moss' });
});

test('a date typed over the Daily is an Adventure with the hero of that day', () => {
  const { seed, hero } = dailyLaunch('2026-12-25', HEROES);
  const picks = picking('daily', seed);
  expect([picks.mode, picks.lentHero]).toEqual(['adventure', hero]);
});

test('a seed makes way for the Daily, and comes back after it', () => {
  const picks = picking('adventure', 'moss');
  picks.stepMode(1);
  expect([picks.mode, picks.typed]).toEqual(['daily', '']);
  picks.stepMode(1);
  expect(picks.launch()).toMatchObject({ mode: 'endless', seed: 'moss' });
});

test('text that is refused leaves the rows alone, and Play names the cause', () => {
  const picks = picking('classic', link('seed=moss&mode=chess'));
  expect(picks.mode).toBe('classic');
  expect(() => picks.launch()).toThrow('There is no mode "chess"');
});
