import type { Services } from '../play/services';
import type { Session } from '../play/session';
import { quit } from '../simulation/tick';
import type { Question } from '../ui/pauseDialog';
import { PlayScene } from './playScene';

export class LevelScene extends PlayScene {
  constructor(services: Services) {
    super('Level', services);
  }

  create(session: Session): void {
    this.begin(session);
  }

  protected question(): Question {
    const endGame = (): void => {
      quit(this.session.game);
      this.end();
    };
    return { text: 'End this game?', yes: { label: 'End the game', choose: endGame } };
  }

  protected finish(): void {
    this.services.director.openStats(this.session);
  }
}
