import type { Bout, Result } from '../../arena/bout';
import { div, el } from '../elements';
import { clockTime } from '../wording';

/** `best` is the best length before this bout. */
export function resultsPanel(bout: Bout, result: Result, best: number, menu: HTMLElement): HTMLElement {
  const { longest, bestRank, player, arena } = bout;
  const figures = Object.entries({
    Length: longest,
    'Best length': Math.max(best, longest),
    'Best rank': `#${bestRank}`,
    Kills: player.kills,
    Time: clockTime(result.tick),
  }).map(([name, value]) => div('figure', el('dt', {}, name), el('dd', {}, String(value))));
  return div(
    'veil',
    el(
      'section',
      { className: 'panel stats arena-results', role: 'dialog', ariaLabel: 'Results' },
      el('h2', {}, headingOf(result)),
      best > 0 && longest > best && div('medal gold', 'New best length'),
      el('dl', {}, ...figures),
      div('dim share', `Seed "${arena.seed}"`),
      menu,
    ),
  );
}

function headingOf({ outcome, killer }: Result): string {
  if (outcome === 'quit') return 'Game ended';
  return killer ? `${killer} got you` : 'You hit the rim';
}
