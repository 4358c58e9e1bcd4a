import { freshSeed } from '../platform/links/launch';
import { plainModeOf } from '../platform/modes';
import { ScreenScene } from '../play/screenScene';
import type { Services } from '../play/services';
import type { Session } from '../play/session';
import { resultsMenu } from '../ui/results';
import { statsPanel } from '../ui/statsPanel';

export class StatsScene extends ScreenScene {
  constructor(services: Services) {
    super('Stats', services);
  }

  create({ game, launch, trail, autosave }: Session): void {
    if (!launch) return;
    const { director } = this.services;
    const { mode, seed, watch } = launch;
    const { handicap } = game.state.run;
    // A continued game's trail lacks its beginning.
    const ghost = launch.resume ? undefined : trail.bestWith(launch.ghost);
    const choices = [
      {
        label: 'New seed',
        choose: () => director.play({ mode: plainModeOf(mode), seed: freshSeed(), watch, handicap }),
      },
      {
        label: watch ? 'Race it yourself' : 'Retry',
        choose: () => director.play({ mode, seed, handicap, ghost }),
      },
    ];
    const menu = resultsMenu(choices, this.services, this.lifetime);
    this.show(statsPanel(game, launch, autosave, menu));
  }
}
