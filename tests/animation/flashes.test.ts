import { expect, test } from 'vitest';
import { Glare } from '../../src/content/bosses/serpent/body.look';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { BLAST_RADIUS } from '../../src/engine/simulation/explosives';
import { burstsFor } from '../../src/objects/effects/eventEffects';
import { FlashLimiter } from '../../src/objects/effects/flashLimiter';
import { Particles } from '../../src/objects/effects/particles';
import { Labels } from '../../src/objects/words/labels';
import { gameFrom } from '../support/level';

const UNSPARED = { motion: true, flashes: true };
const SPARED = { motion: false, flashes: false };
const { player } = gameFrom('P. ##');
const at = { x: 0, y: 0 };

const GLARING = [
  { kind: 'blast', radius: BLAST_RADIUS },
  { kind: 'questDone' },
  { kind: 'win' },
  { kind: 'effect', effect: 'serpent roar' },
  { kind: 'effect', effect: 'serpent crash' },
  { kind: 'effect', effect: 'serpent burst' },
];

const mostInASecond = (ticks) =>
  Math.max(0, ...ticks.map((start) => ticks.filter((it) => it >= start && it <= start + seconds(1)).length));

/** How wide each picture is that is on screen over the next ticks. */
function widthsShown(particles, time, ticks = 1) {
  const widths = [];
  const sprites = {
    put: (figure, { scaleX }) => widths.push(figure.picture().bounds.width * Math.abs(scaleX)),
  };
  for (const age of range(ticks)) particles.draw({ sprites, labels: new Labels(), time: time + age });
  return widths;
}

test('however often it is asked, it allows three flashes a second', () => {
  const random = stream('flashes');
  for (const odds of [0.05, 0.3, 1]) {
    const flashes = new FlashLimiter(UNSPARED);
    expect(
      mostInASecond(range(seconds(20)).filter((tick) => random.chance(odds) && flashes.claim(tick))),
    ).toBe(3);
  }
});

test('bombs, triumphs and the serpent all share those three', () => {
  const random = stream('glare');
  const particles = new Particles(UNSPARED);
  const glare = new Glare(particles.flashes);
  const flashed = { bursts: [], wounds: [] };
  for (const time of range(seconds(10))) {
    particles.sweep(Infinity);
    glare.tick({ act: 'open', ticks: 0, hurtAt: time - (time % 7) }, time);
    if (time % 5 === 0)
      particles.add(burstsFor({ ...random.pick(GLARING), at }, player, LOOKS, CONTENT), at, time);
    if (widthsShown(particles, time + 15).some((width) => width >= 160)) flashed.bursts.push(time);
    if (glare.woundedAt === time) flashed.wounds.push(time);
  }
  expect(Math.min(flashed.bursts.length, flashed.wounds.length)).toBeGreaterThan(2);
  expect(mostInASecond([...new Set([...flashed.bursts, ...flashed.wounds])])).toBe(3);
});

test.each(GLARING)('a player who is spared still sees %o, but nothing large and fewer sparks', (event) => {
  const [all, spared] = [UNSPARED, SPARED].map((comfort) => {
    const particles = new Particles(comfort);
    particles.add(burstsFor({ ...event, at }, player, LOOKS, CONTENT), at, 0);
    return widthsShown(particles, 0, 20);
  });
  expect(Math.max(...all)).toBeGreaterThanOrEqual(160);
  expect(Math.max(...spared)).toBeLessThan(160);
  expect(spared.length).toBeGreaterThan(0);
  expect(spared.length).toBeLessThan(all.length);
});

test('the serpent never turns white for a player who is spared', () => {
  const [glaring, calm] = [UNSPARED, SPARED].map((comfort) => new Glare(new FlashLimiter(comfort)));
  for (const glare of [glaring, calm]) {
    glare.tick({ act: 'tell', ticks: 0, hurtAt: null }, 0);
    glare.tick({ act: 'strike', ticks: 0, hurtAt: 1 }, 1);
  }
  expect(glaring).toMatchObject({ isWhiteHot: true, woundedAt: 1 });
  expect(calm).toMatchObject({ isWhiteHot: false, woundedAt: -Infinity });
});
