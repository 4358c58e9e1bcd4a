// Each scene leads a first-time visitor's page to a moment that a rule has chosen.
import { joined, playStep, tactics } from '../../e2e/support/arenaPlans';
import { continueGame, openWithSave } from '../../e2e/support/staging';
import { CONTENT } from '../../src/content/content';
import { minBy, range } from '../../src/engine/core/lists';
import { seconds, VIEW } from '../../src/engine/core/units';
import { NEW_PUZZLE_SAVE } from '../../src/games/2048/puzzleSave';
import { highest } from '../../src/games/2048/rules/board';
import { outcomeOf, play, STANDARD, startRound } from '../../src/games/2048/rules/round';
import { expectimax } from '../../src/games/2048/solvers/expectimax';
import { Match, openArena } from '../../src/games/arena/rules/match';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { LAIR_STAGE } from '../../tests/support/content';
import { fastForward } from '../gallery/studio';
import { bestMoment, fight, type Judge, serpentIn } from './moments';

/** Ticks of the Arena among which the most crowded is sought. */
const ARENA_TIME = seconds(20);

/** The solver plays 2048 until it has made this, and then the fullest board so far is taken. */
const PUZZLE_TOP = 1024;

/** ms. 2048's scenery rises into place by the real clock. */
const SCENERY_RISE = 800;

export const SCENES = {
  ...Object.fromEntries(CONTENT.biomes.kinds.map((biome) => [biome, fightIn(biome)])),
  serpent: adventure('serpent', LAIR_STAGE, serpentIn('strike')),
  2048: puzzle('merge'),
  arena: arena('adder'),
};

/** Those that go on the store's page, in their order. */
export const SCREENSHOTS = ['nature', 'serpent', 'foundry', '2048', 'arena'];

/** In world 2 of the first of the seeds view1, view2 and so on that has the biome there. */
function fightIn(biome: string) {
  const seed = range(100)
    .map((index) => `view${index + 1}`)
    .find((it) => itineraryOf(CONTENT, it, 1).biome.kind === biome);
  return adventure(seed, 1, fight());
}

export function adventure(seed: string, stage: number, judge: Judge) {
  return async (player) => {
    const { start, rehearsal, view } = bestMoment(seed, stage, judge);
    await continueGame(player, start);
    await fastForward(player, rehearsal);
    return { game: rehearsal.game, view };
  };
}

export function puzzle(seed: string) {
  return async (player) => {
    const rounds = [startRound(seed, STANDARD)];
    for (let [round] = rounds; highest(round.board) < PUZZLE_TOP && !outcomeOf(round); rounds.push(round))
      round = play(round, expectimax(round.board).direction).round;
    const variety = ({ board }) => new Set(board.flat()).size + board.flat().filter(Boolean).length / 16;
    const round = minBy(rounds, (it) => -variety(it));
    await openWithSave(player, {
      puzzle: { ...NEW_PUZZLE_SAVE, best: { 4: round.score }, rounds: [{ ...round, id: seed }] },
    });
    await player.open({ mode: '2048', seed });
    await player.page.waitForTimeout(SCENERY_RISE);
  };
}

export function arena(seed: string) {
  return async (player) => {
    const match = new Match(openArena(seed));
    const moments = [];
    while (match.arena.tick < ARENA_TIME && !match.result)
      moments.push({ step: playStep(match, tactics.forage), crowd: match.result ? 0 : crowdAround(match) });
    const last = moments.indexOf(minBy(moments, ({ crowd }) => -crowd));
    await player.open({ mode: 'arena', seed });
    await player.playOn(joined(moments.slice(0, last + 1).map(({ step }) => step)));
  };
}

/** The segments in view, with a head counted as ten. */
function crowdAround({ arena: { contenders }, player }: Match) {
  const { x, y } = player.snake.head;
  const isSeen = (point) =>
    Math.abs(point.x - x) < VIEW.width / 2.4 && Math.abs(point.y - y) < VIEW.height / 2.4;
  return contenders.reduce(
    (sum, { snake }) => sum + snake.segments.filter(isSeen).length + 9 * Number(isSeen(snake.head)),
    0,
  );
}
