import { div, el } from '../../../platform/display/elements';
import { seedInText } from '../../../platform/seeds';
import { clockTime } from '../../../platform/wording';
import { figureList } from '../../../ui/results';
import { lengthOf } from '../rules/arenaState';
import type { Match, Result } from '../rules/match';

/** `best` is the best length before this match. */
export function resultsPanel(
  match: Match,
  result: Result,
  best: number,
  isAssisted: boolean,
  menu: HTMLElement,
): HTMLElement {
  const { longest, bestRank, player, arena } = match;
  // A peak is this match's, and a best is that of all matches.
  const figures = figureList({
    'Final length': lengthOf(player),
    'Peak length': longest,
    'Best length': Math.max(best, longest),
    'Peak rank': `#${bestRank}`,
    Kills: player.kills,
    Time: clockTime(result.tick),
  });
  return div(
    'veil',
    el(
      'section',
      { className: 'panel stats', role: 'dialog', ariaLabel: 'Results' },
      el('h2', {}, headingOf(result)),
      best > 0 && longest > best && div('medal gold', 'New best length'),
      figures,
      div('dim share', `Seed ${seedInText(arena.seed)}${isAssisted ? ', assisted' : ''}`),
      menu,
    ),
  );
}

function headingOf({ outcome, killer }: Result): string {
  if (outcome === 'quit') return 'Game ended';
  return killer ? `${killer} got you` : 'You hit the rim';
}
