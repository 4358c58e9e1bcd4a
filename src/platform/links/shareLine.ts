import { capitalised, counted } from '../../engine/core/text';
import type { Game } from '../../engine/definitions';
import { clockTicks, type Medal } from '../../engine/simulation/par';
import { scoreOf } from '../../engine/simulation/score';
import { titleOf } from '../modes';
import { holdsQuotes, seedInText } from '../seeds';
import { clockTime, worldName } from '../wording';
import type { Launch } from './launch';
import { linkTo, queryOf } from './link';

/** The line that tells of a game, and that `linkIn` reads back. */
export function shareLine(
  { state, world, rules, content }: Game,
  { mode, seed, watch }: Launch,
  medal: Medal | null,
  isAssisted: boolean,
): string {
  const { outcome, tally, run } = state;
  const unfinished = rules.isAdventure ? `reached ${worldName(content, world.stage, mode)} in` : 'played for';
  const result = `${outcome === 'won' ? 'won in' : unfinished} ${clockTime(clockTicks(state))}`;
  const details = [
    watch ? `autopilot ${result}` : result,
    rules.isAdventure && `score ${scoreOf(state)}`,
    counted(tally.deaths, 'death'),
    run.handicap > 0 && `handicap ${run.handicap}`,
    isAssisted && 'assisted',
    medal,
  ].filter(Boolean);
  const hero = run.hero === content.heroes.kinds[0] ? undefined : run.hero;
  const game = { mode, seed, hero };
  const link = PUBLIC_ADDRESS ? linkTo(game, PUBLIC_ADDRESS) : holdsQuotes(seed) && queryOf(game);
  const heading = `Randio ${titleOf(mode)}${hero ? ` as ${capitalised(hero)}` : ''}`;
  return `${heading}, seed ${seedInText(seed)}: ${details.join(', ')}.${link ? ` ${link}` : ''}`;
}
