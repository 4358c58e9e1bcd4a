import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { GIANT_SIZE } from '../../src/content/finales/guardian';
import { footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { createPlayerMover } from '../../src/engine/physics/movement';
import { periodOf, timeCrossing } from '../../src/engine/routes/crossingTrials';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { createGame } from '../../src/engine/simulation/newGame';
import { teleport } from '../../src/engine/simulation/safeGround';
import { assemble } from '../../src/generation/world/composed/assembly';
import { DASH_GAP, HOLLOWS, LANTERN_GAP, LEAPS } from '../../src/generation/world/composed/commonSegments';
import { Course } from '../../src/generation/world/composed/course';
import { pit } from '../../src/generation/world/composed/shapes';
import { beatOf, planStory, REST } from '../../src/generation/world/composed/story';
import { placesFor } from '../../src/generation/world/composed/terrainBuilder';
import { hall } from '../adventure/arenas';
import { terrainKit } from '../support/content';
import { Play, worldFrom } from '../support/level';
import { mash } from '../support/mashing';

/** No wait may be longer than about two seconds. */
const LONGEST_WAIT = seconds(2);

/** A segment alone between two rests. */
function laidAlone(biome, segment, rise, difficulty) {
  const kit = terrainKit(biome, 1, difficulty);
  const course = new Course(kit, stream('alone', rise));
  course.rest(4);
  course.rest(4);
  course.lay(beatOf('alone', segment), rise);
  return assemble(kit, course.sections, course.random);
}

test('beats that fit nowhere wait for one that cannot, and never for each other', () => {
  const course = new Course(terrainKit('city'), stream('waiting'));
  const chasm = { draw: (plot, { low }) => void plot.hazard(30, low - 2) };
  const [first, second] = ['first', 'second'].map((name) => ({ ...beatOf(name, chasm), canWait: true }));
  course.rest(4);
  course.beats.push(first, second, beatOf('hollows', HOLLOWS));
  for (let left = 3; left > 0; left--) course.advance(0);
  expect(course.beats.map(({ name }) => name).sort()).toEqual(['first', 'second']);
  expect(() => course.advance(0)).toThrow(/No sound terrain/);
});

describe.each(CONTENT.biomes.all)('in the $kind', ({ kind, terrain: { stories, mixes, segments } }) => {
  const pieces = [
    ...stories.flatMap((story) =>
      ['show', 'ask', 'turn'].map((step) => [`${step} ${story.kind}`, story[step]]),
    ),
    ...mixes.map((mix) => [`mix ${mix.of.map((story) => story.kind).join(' ')}`, mix]),
    ...Object.entries({ ...segments, LEAPS, HOLLOWS, DASH_GAP, LANTERN_GAP }),
  ];

  test.each(pieces)('"%s" can be laid rising and falling, and keeps nobody waiting', (_, segment) => {
    for (const [rise, difficulty] of [
      [4, 0.85],
      [-4, 0.25],
    ]) {
      const { blocks, crossings } = laidAlone(kind, segment, rise, difficulty);
      const waits = crossings.flatMap((crossing) =>
        range(Math.ceil(periodOf(blocks, crossing) / 30)).map(
          (step) =>
            timeCrossing(blocks, crossing, createPlayerMover(footOf(crossing.from)), step * 30)?.wait ??
            Infinity,
        ),
      );

      expect(Math.max(0, ...waits)).toBeLessThanOrEqual(LONGEST_WAIT);
    }
  });

  test.each(stories.filter(({ furnish }) => furnish))(
    'the $kind lets a giant cross its room',
    ({ furnish }) => {
      const room = {
        draw(plot, { low }) {
          plot.ground(8, low);
          furnish(plot, low);
          plot.ground(8, low);
        },
      };
      const { blocks, sections } = laidAlone(kind, room, 0, 0.5);
      const [{ column: first, row }, { column: last }] = placesFor(sections, 'restart').slice(-2);
      const inTheWay = range(last - first).filter((across) =>
        range(Math.ceil(GIANT_SIZE / BLOCK)).some((up) => blocks.isSolid(first + across, row - up)),
      );
      expect([last - first > 16, inTheWay]).toEqual([true, []]);
    },
  );

  test.each(stories)('the $kind is first shown where it cannot hurt', ({ show }) => {
    const { blocks, crossings, sections } = laidAlone(kind, show, 0, 0.85);
    const start = placesFor(sections, 'restart')[1];
    const world = {
      ...worldFrom(hall('P')).world,
      rows: blocks.toRows(),
      machines: blocks.machines.map(({ plan }) => plan),
      crossings,
    };
    const tiles = [{ ...blocks.area, index: 0, biome: kind, neighbours: [], start }];
    const play = new Play(
      createGame(
        CONTENT,
        { world: { ...world, tiles }, leaps: findRoutes(blocks, crossings).leaps },
        'adventure',
      ),
    );
    const isPastIt = () =>
      Math.abs(play.place.column - start.column - 10) > 10 ||
      play.place.column >= placesFor(sections, 'restart').at(-1).column;
    for (const { keys, ticks } of mash(stream('show', kind), seconds(20))) {
      for (let left = ticks; left > 0; left--) {
        play.hold(keys, 1);
        if (isPastIt()) teleport(play.game, play.player, start);
      }
    }

    expect(play.state.tally.damageTaken).toBe(0);
  });

  test('a world shows each device, asks for it, turns it round and then mixes it, with rests between', () => {
    const { beats, stories: told } = planStory(
      CONTENT.biomes.get(kind).terrain,
      CONTENT.campaign[1],
      1,
      stream('story', kind),
    );
    const names = beats.map(({ name }) => name);

    expect(told).toHaveLength(2);
    for (const { kind: device } of told)
      expect(names.filter((name) => name.includes(device)).map((name) => name.split(' ')[0])).toEqual([
        'show',
        'ask',
        'turn',
        'mix',
        'harried',
      ]);
    const rests = beats.map(({ rest }) => (rest >= REST.fight ? ' ' : '.')).join('');
    expect(Math.max(...rests.split(' ').map(({ length }) => length))).toBeLessThanOrEqual(5);
  });
});

test('a segment that cannot be crossed is never laid', () => {
  const chasm = { draw: (plot, { low, bed }) => pit(plot, 12, bed, low) };

  expect(() => laidAlone('city', chasm, 0, 0.5)).toThrow('No sound terrain for "alone"');
});
