import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { LAIR_STAGE } from '../../tests/support/content';
import { playJourney } from './journeys';
import { sum } from './measure';

const SEEDS = range(60).map((index) => `ordeal${index + 1}`);

const percent = (share) => `${Math.round(100 * share)}%`;

/** How each kind of pilot fares in the same Adventures. Nothing here depends on the machine. */
export function benchDifficulty() {
  for (const skill of ['perfect', 'clumsy', 'masher']) {
    const games = SEEDS.map((seed) => {
      const { game, worlds } = playJourney(seed, skill);
      return { outcome: game.state.outcome, worlds };
    });
    const share = (isSo) => percent(games.filter(isSo).length / games.length);
    const ways = games.flatMap(({ worlds }) => worlds.slice(0, LAIR_STAGE));
    console.log(
      `  ${skill}, ${SEEDS.length} seeds: clears world 1 in ${share(({ worlds }) => worlds.length > 1)},`,
      `wins ${share(({ outcome }) => outcome === 'won')}, loses ${share(({ outcome }) => outcome === 'lost')};`,
      `${percent(sum(ways, (it) => it.recrossed) / sum(ways, (it) => it.crossed))} of its way is ground already covered`,
    );
    for (const stage of range(LAIR_STAGE + 1)) {
      const played = games.flatMap(({ worlds }) => worlds[stage] ?? []);
      const minutes = sum(played, (it) => it.ticks) / seconds(60);
      console.log(
        `    ${stage === LAIR_STAGE ? 'serpent' : `world ${stage + 1}`}: ${played.length} games,`,
        `${(minutes / played.length).toFixed(1)} min each, ${(sum(played, (it) => it.damage) / minutes).toFixed(1)} damage a minute`,
      );
    }
  }
}
