import { titleOf, type Launch } from '../launch/launch';
import { linkTo } from '../launch/link';
import type { Game } from '../simulation/game';
import { medalFor, parTicks, type Medal } from '../simulation/par';
import { isDone, questsOf } from '../simulation/quests/quests';
import type { Outcome } from '../simulation/state';
import { div, el, span } from './elements';
import { clockTime, counted } from './wording';

const HEADINGS: Readonly<Record<Outcome, string>> = { won: 'You won!', lost: 'You lost', quit: 'Game ended' };

export function statsPanel(game: Game, launch: Launch, menu: HTMLElement): HTMLElement {
  const { tick, tally } = game.state;
  const outcome = game.state.outcome ?? 'quit';
  const quests = questsOf(game);
  const par = parTicks(game);
  const medal = outcome === 'won' && !launch.watch ? medalFor(tick, par) : null;
  const figures = Object.entries({
    Time: clockTime(tick),
    Par: clockTime(par),
    'Quests done': `${quests.filter(isDone).length} of ${quests.length}`,
    Kills: tally.kills,
    Deaths: tally.deaths,
    'Damage taken': tally.damageTaken,
  }).map(([name, value]) => div('figure', el('dt', {}, name), el('dd', {}, String(value))));

  const heading = launch.watch && outcome === 'won' ? 'The autopilot won' : HEADINGS[outcome];
  return div(
    'veil',
    el(
      'section',
      { className: 'panel stats' },
      el('h2', {}, heading),
      medal && div(`medal ${medal}`, `${medal} medal`),
      el('dl', {}, ...figures),
      shareBox(shareLine(game, launch, medal)),
      menu,
    ),
  );
}

function shareLine({ state: { outcome, tick, tally } }: Game, launch: Launch, medal: Medal | null): string {
  const result = `${outcome === 'won' ? 'won in' : 'played for'} ${clockTime(tick)}`;
  const details = [
    launch.watch ? `autopilot ${result}` : result,
    counted(tally.deaths, 'death'),
    medal,
  ].filter(Boolean);
  const link = PUBLIC_ADDRESS && ` ${linkTo(launch, PUBLIC_ADDRESS)}`;
  return `Randio ${titleOf(launch.mode)}, seed "${launch.seed}": ${details.join(', ')}.${link}`;
}

/** A frame may have no clipboard, so the line is always text that a click selects. */
function shareBox(line: string): HTMLElement {
  const text = el('p', { className: 'share' }, line);
  const status = span('dim', 'Click to copy');
  const copy = async (): Promise<void> => {
    getSelection()?.selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(line);
      status.textContent = 'Copied';
    } catch {
      status.textContent = 'Selected: press Ctrl+C or Cmd+C';
    }
  };
  return el('div', { className: 'share-box', onclick: copy }, text, status);
}
