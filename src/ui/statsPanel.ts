import { counted } from '../engine/core/text';
import type { Game } from '../engine/definitions';
import { clockTicks, type Medal, medalFor, parTicks } from '../engine/simulation/par';
import { isDone, questsOf } from '../engine/simulation/quests';
import type { Outcome } from '../engine/state';
import { div, el } from '../platform/display/elements';
import type { Launch } from '../platform/links/launch';
import { linkTo, queryOf } from '../platform/links/link';
import { titleOf } from '../platform/modes';
import { holdsQuotes, seedInText } from '../platform/seeds';
import { clockTime, worldName } from '../platform/wording';
import type { Autosave } from '../play/autosave';
import { heroPortrait } from './portrait';
import { figureList } from './results';
import { shareBox } from './shareBox';

const HEADINGS: Readonly<Record<Outcome, string>> = {
  won: 'You won!',
  lost: 'Out of lives',
  quit: 'Game ended',
};

export function statsPanel(
  game: Game,
  launch: Launch,
  autosave: Autosave | null,
  menu: HTMLElement,
): HTMLElement {
  const { tally, run } = game.state;
  const time = clockTicks(game.state);
  const outcome = game.state.outcome ?? 'quit';
  const quests = questsOf(game);
  const par = parTicks(game);
  const medal = outcome === 'won' && !launch.watch ? medalFor(time, par) : null;
  const figures = figureList({
    Time: clockTime(time),
    Par: clockTime(par),
    'Quests done': `${run.questsDone + quests.filter(isDone).length} of ${run.questsDone + quests.length}`,
    ...(game.rules.isAdventure && { 'Best chain': tally.bestChain, Embers: tally.embersEarned }),
    Kills: tally.kills,
    Deaths: tally.deaths,
    'Damage taken': tally.damageTaken,
  });

  const heading = launch.watch && outcome === 'won' ? 'The autopilot won' : HEADINGS[outcome];
  return div(
    `veil ${outcome}`,
    el(
      'section',
      { className: 'panel stats' },
      heroPortrait(game.world.seed, outcome),
      el('h2', {}, heading),
      medal && div(`medal ${medal}`, `${medal} medal`),
      el('p', { className: 'good-news' }, autosave?.news.join(' ')),
      figures,
      shareBox(shareLine(game, launch, medal, autosave?.isAssisted ?? false)),
      menu,
    ),
  );
}

export function shareLine(
  { state, world, rules, content }: Game,
  launch: Launch,
  medal: Medal | null,
  isAssisted: boolean,
): string {
  const { outcome, tally, run } = state;
  const unfinished = rules.isAdventure
    ? `reached ${worldName(content, world.stage, launch.mode)} in`
    : 'played for';
  const result = `${outcome === 'won' ? 'won in' : unfinished} ${clockTime(clockTicks(state))}`;
  const handicap = run.handicap > 0 && `handicap ${run.handicap}`;
  const details = [
    launch.watch ? `autopilot ${result}` : result,
    counted(tally.deaths, 'death'),
    handicap,
    isAssisted && 'assisted',
    medal,
  ].filter(Boolean);
  const link = PUBLIC_ADDRESS ? linkTo(launch, PUBLIC_ADDRESS) : holdsQuotes(launch.seed) && queryOf(launch);
  return `Randio ${titleOf(launch.mode)}, seed ${seedInText(launch.seed)}: ${details.join(', ')}.${link ? ` ${link}` : ''}`;
}
