import { expect, test } from 'vitest';
import { overlaps } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { VIEW } from '../../src/engine/core/units';
import { WHITE } from '../../src/generation/art/colour';
import { words } from '../../src/objects/effects/bursts';
import { Particles } from '../../src/objects/effects/particles';
import { Labels, layOut, Rank } from '../../src/objects/words/labels';

const view = { x: 0, y: 0, ...VIEW };
const claim = (x, y, rank = 0, reach = 24) => ({ box: { x, y, width: 100, height: 16 }, rank, reach });

test('in any crowd no two labels overlap, none strays, and the first in rank has its place', () => {
  const random = stream('crowds');
  for (const crowd of range(300)) {
    const claims = range(2 + (crowd % 30)).map(() => ({
      box: {
        x: random.between(400, 700),
        y: random.between(0, 200),
        width: random.int(16, 300),
        height: random.int(8, 60),
      },
      rank: random.next(),
      reach: random.pick([24, 70, 160]),
    }));
    const granted = layOut(claims, view);
    const boxes = [...granted.values()];
    expect(boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other)))).toEqual([]);
    expect([...granted].filter(([{ box, reach }, { y }]) => y < 0 || Math.abs(y - box.y) > reach)).toEqual(
      [],
    );
    const first = claims.reduce((best, it) => (it.rank > best.rank ? it : best));
    expect(granted.get(first)).toEqual(first.box);
  }
});

test('a second name stands on the first, and a third is left out', () => {
  const claims = [claim(500, 300), claim(520, 300), claim(510, 300)];
  const granted = layOut(claims, view);
  expect(claims.map((it) => granted.get(it)?.y)).toEqual([300, 282, undefined]);
});

test('a label under a panel comes out below it, and none rises under one', () => {
  const panel = { x: 16, y: 16, width: 400, height: 80 };
  const claims = [claim(100, 40), claim(110, 100)];
  const granted = layOut(claims, view, [panel]);
  expect(claims.map((it) => granted.get(it)?.y)).toEqual([98, undefined]);
});

test('a label under a panel along the bottom comes out above it', () => {
  const panel = { x: 16, y: 580, width: 1248, height: 96 };
  const scrolled = (box) => ({ ...box, y: box.y - 2000 });
  const under = claim(500, 600);
  expect(layOut([under], view, [panel]).get(under).y).toBe(562);
  const high = { ...under, box: scrolled(under.box) };
  expect(layOut([high], scrolled(view), [scrolled(panel)]).get(high).y).toBe(562 - 2000);
});

test('a label at an edge is drawn into view, and one beyond it takes no room', () => {
  const claims = [claim(-30, -8), claim(-400, 300)];
  expect([...layOut(claims, view).values()]).toMatchObject([{ x: 0, y: 0 }]);
});

test('a lesson, a prompt and floating words that all want one spot are all shown, the lesson there', () => {
  const [labels, particles, shown] = [new Labels(), new Particles({ motion: true, flashes: true }), []];
  const sprites = { put: ({ key }, { y }) => shown.push([key.split(' ').at(-1), y]) };
  particles.add([words('Floating', WHITE, 16, 60)], { x: 600, y: 444 }, 0);
  particles.draw({ sprites, labels, time: 0 });
  labels.add({ x: 600, y: 400, text: 'Prompt', rank: Rank.Prompt });
  labels.add({ x: 600, y: 400, text: 'Lesson', rank: Rank.Lesson });
  labels.draw(sprites, view);
  expect(shown).toEqual([
    ['Lesson', 400],
    ['Prompt', 378],
    ['Floating', 356],
  ]);
});
