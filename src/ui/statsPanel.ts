import type { Game } from '../engine/definitions';
import { clockTicks, medalFor, parTicks } from '../engine/simulation/par';
import { isDone, questsOf } from '../engine/simulation/quests';
import type { Outcome } from '../engine/state';
import { heroArtOf } from '../objects/looks';
import { div, el } from '../platform/display/elements';
import type { Launch } from '../platform/links/launch';
import { shareLine } from '../platform/links/shareLine';
import { clockTime } from '../platform/wording';
import type { Autosave } from '../play/autosave';
import type { Services } from '../play/services';
import type { Shortcuts } from './menuList';
import { heroPortrait } from './portrait';
import { figureList } from './results';
import { runSummary } from './runResults';
import { shareBox } from './shareBox';

const HEADINGS: Readonly<Record<Outcome, string>> = {
  won: 'You won!',
  lost: 'Out of lives',
  quit: 'Game ended',
};

/** `onward` builds the menu, and whatever goes with it. */
export function statsPanel(
  game: Game,
  launch: Launch,
  autosave: Autosave | null,
  onward: (shortcuts: Shortcuts) => HTMLElement[],
  services: Services,
): HTMLElement {
  const { state, rules, world } = game;
  const outcome = state.outcome ?? 'quit';
  const medal = outcome === 'won' && !launch.watch ? medalFor(clockTicks(state), parTicks(game)) : null;
  const heading = launch.watch && outcome === 'won' ? 'The autopilot won' : HEADINGS[outcome];
  const share = shareBox(shareLine(game, launch, medal, autosave?.isAssisted ?? false), services.keyNames);
  return div(
    `veil ${outcome}`,
    el(
      'section',
      { className: rules.isAdventure ? 'panel stats run' : 'panel stats' },
      heroPortrait(world.seed, outcome, heroArtOf(game, services.looks)),
      el('h2', {}, heading),
      medal && div(`medal ${medal}`, `${medal} medal`),
      el('p', { className: 'good-news' }, autosave?.news.join(' ')),
      rules.isAdventure ? runSummary(game, autosave?.firsts, services) : classicFigures(game),
      share.element,
      ...onward(share.shortcuts),
    ),
  );
}

function classicFigures(game: Game): HTMLElement {
  const { tally } = game.state;
  const quests = questsOf(game);
  return figureList({
    Time: clockTime(clockTicks(game.state)),
    Par: clockTime(parTicks(game)),
    'Quests done': `${quests.filter(isDone).length} of ${quests.length}`,
    Kills: tally.kills,
    Deaths: tally.deaths,
    'Damage taken': tally.damageTaken,
  });
}
