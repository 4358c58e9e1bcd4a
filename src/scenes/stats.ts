import { freshSeed, plainModeOf } from '../launch/launch';
import type { Services } from '../play/services';
import type { Session } from '../play/session';
import { runMenu } from '../ui/menuList';
import { statsPanel } from '../ui/statsPanel';
import { ScreenScene } from './screenScene';

export class StatsScene extends ScreenScene {
  constructor(services: Services) {
    super('Stats', services);
  }

  create({ game, launch }: Session): void {
    if (!launch) return;
    const { director } = this.services;
    const toMenu = (): void => director.openMenu();
    const mode = plainModeOf(launch.mode);
    const choices = [
      { label: 'New seed', choose: () => director.play({ ...launch, mode, seed: freshSeed() }) },
      {
        label: launch.watch ? 'Play it yourself' : 'Retry',
        choose: () => director.play({ ...launch, watch: false }),
      },
      { label: 'Menu', choose: toMenu },
    ];
    this.show(statsPanel(game, launch, runMenu(choices, { Escape: toMenu }, this.services, this.lifetime)));
  }
}
