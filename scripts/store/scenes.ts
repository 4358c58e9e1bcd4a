// Each scene leads a first-time visitor's page to a moment that a rule has chosen.
import { joined, playStep, tactics } from '../../e2e/support/arenaPlans';
import { saveItem } from '../../e2e/support/staging';
import { openArena } from '../../src/arena/arena';
import { Bout } from '../../src/arena/bout';
import { minBy } from '../../src/core/lists';
import { seconds, VIEW } from '../../src/core/units';
import { LAIR_STAGE } from '../../src/generation/world/stages';
import { highest } from '../../src/puzzle/board';
import { outcomeOf, play, startRound } from '../../src/puzzle/round';
import { STANDARD } from '../../src/puzzle/setup';
import { expectimax } from '../../src/puzzle/solvers/expectimax';
import { NEW_SAVE } from '../../src/storage/format';
import { withRound } from '../../src/storage/puzzleSave';
import { bestMoment, fightIn, serpentIn, type Judge } from './moments';

/** Ticks of the Arena among which the most crowded is sought. */
const ARENA_TIME = seconds(20);

/** The solver plays 2048 until it has made this, and then the fullest board so far is taken. */
const PUZZLE_TOP = 1024;

export const SCENES = {
  nature: adventure('sipot otona', 1, fightIn('nature')),
  city: adventure('wesi side', 2, fightIn('city')),
  caverns: adventure('nepon kapo', 2, fightIn('caverns')),
  serpent: adventure('serpent', LAIR_STAGE, serpentIn('strike')),
  2048: puzzle('merge'),
  arena: arena('adder'),
};

/** Those that go on the store's page, in their order. */
export const SCREENSHOTS = ['nature', 'serpent', 'caverns', '2048', 'arena'];

function store({ page }, fields) {
  return page.addInitScript(({ name, value }) => localStorage.setItem(name, value), saveItem(fields));
}

export function adventure(seed: string, stage: number, judge: Judge) {
  return async (player) => {
    const { suspended, steps, game, view } = bestMoment(seed, stage, judge);
    await store(player, { suspended });
    await player.openMenu();
    await player.choose('Continue');
    await player.step(0);
    await player.playOn(joined(steps));
    return { game, view };
  };
}

export function puzzle(seed: string) {
  return async (player) => {
    const rounds = [startRound(seed, STANDARD)];
    for (let [round] = rounds; highest(round.board) < PUZZLE_TOP && !outcomeOf(round); rounds.push(round))
      round = play(round, expectimax(round.board).direction).round;
    const variety = ({ board }) => new Set(board.flat()).size + board.flat().filter(Boolean).length / 16;
    const round = minBy(rounds, (it) => -variety(it));
    await store(player, { puzzle: withRound(NEW_SAVE.puzzle, round).save });
    await player.open({ mode: '2048', seed });
  };
}

export function arena(seed: string) {
  return async (player) => {
    const bout = new Bout(openArena(seed));
    const moments = [];
    while (bout.arena.tick < ARENA_TIME && !bout.result)
      moments.push({ step: playStep(bout, tactics.forage), crowd: bout.result ? 0 : crowdAround(bout) });
    const last = moments.indexOf(minBy(moments, ({ crowd }) => -crowd));
    await player.open({ mode: 'arena', seed });
    await player.playOn(joined(moments.slice(0, last + 1).map(({ step }) => step)));
  };
}

/** The segments in view, with a head counted as ten. */
function crowdAround({ arena: { contenders }, player }: Bout) {
  const { x, y } = player.snake.head;
  const isSeen = (point) =>
    Math.abs(point.x - x) < VIEW.width / 2.4 && Math.abs(point.y - y) < VIEW.height / 2.4;
  return contenders.reduce(
    (sum, { snake }) => sum + snake.segments.filter(isSeen).length + 9 * Number(isSeen(snake.head)),
    0,
  );
}
