// Finds the stretch of the autopilot's game that makes the best clip.
import { distance } from '../../src/engine/core/geometry';
import { minBy, range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { Rehearsal } from '../rehearsal';

/** Ticks of a world's play among which it is sought. */
const SEARCHED = seconds(30);

/** The links with which a clip opens at the least, so that its first frame has the counter. */
const FIRST_LINKS = 3;

/** px of travel that are worth as much as a link. A brawl on one spot makes links too, but shows no world. */
const WAY_A_LINK = 4 * BLOCK;

/**
 * So many ticks of one unbroken chain, which grows the most and goes the furthest.
 * Gives the game at its start, the steps that lead to the stretch, and a step for each of its ticks.
 */
export function bestChain(seed: string, stage: number, length: number) {
  const { game } = Rehearsal.ofStage(seed, stage);
  const rehearsal = Rehearsal.ofSaved(game);
  const [steps, ticks] = [[], []];
  rehearsal.autopilotUntil(({ state: { chain, player, interlude }, world }) => {
    steps.push(...rehearsal.takeSteps());
    // A player who has been hurt blinks.
    const isFit = chain.links >= FIRST_LINKS && !interlude && player.safeTicks === 0;
    ticks.push({ isFit, links: chain.links, at: { ...player.body.center } });
    return world.camp;
  }, SEARCHED);

  const starts = range(ticks.length - length).filter((from) =>
    ticks.slice(from, from + length + 1).every(({ isFit }) => isFit),
  );
  if (starts.length === 0) throw new Error(`No chain of "${seed}" lasts long enough. Name another seed.`);
  const worth = (first, last) => last.links - first.links + distance(first.at, last.at) / WAY_A_LINK;
  const start = minBy(starts, (from) => -worth(ticks[from], ticks[from + length]));
  return { game, leadIn: steps.slice(0, start), stretch: steps.slice(start, start + length) };
}
