import { quit } from '../engine/simulation/tick';
import { drawGhost } from '../objects/actors/ghost';
import type { Frame } from '../objects/frame';
import type { Handover } from '../play/director';
import type { Services } from '../play/services';
import type { Question } from '../ui/dialog';
import type { Choice } from '../ui/menuList';
import { showNotice } from '../ui/notices';
import { PlayScene } from './playScene';

export class LevelScene extends PlayScene {
  constructor(services: Services) {
    super('Level', services);
  }

  create({ session, sceneryPreload, wasInterrupted }: Handover): void {
    this.begin(session);
    sceneryPreload?.handTo(this.world.tiles.all, this.world.scale);
    if (wasInterrupted) this.pause();
    const { autosave, hasBegun } = session;
    const rival = autosave?.canSuspend && !hasBegun && autosave.rival;
    if (rival) {
      showNotice(
        this.services.overlay,
        `Your suspended game "${rival.seed}" is kept, so this one is not being saved. Pause to save it.`,
      );
    }
    autosave?.follow();
    document.addEventListener('visibilitychange', () => autosave?.saveIfOwn(), { signal: this.lifetime });
    addEventListener('pagehide', () => autosave?.saveIfOwn(), { signal: this.lifetime });
  }

  protected override drawExtras(frame: Frame): void {
    const { launch, trail } = this.session;
    const prints = launch?.ghost?.alongside(trail, frame.game.world.stage);
    if (prints && !frame.game.state.outcome) drawGhost(frame, prints, this.services.looks);
  }

  protected question(): Question {
    const { game, autosave } = this.session;
    const endGame = (): void => {
      quit(game);
      autosave?.follow();
      this.end();
    };
    autosave?.saveIfOwn();
    return {
      text: 'End this game?',
      yes: { label: 'End the game', choose: endGame },
      others: this.waysToSuspend(),
    };
  }

  protected finish(): void {
    this.services.director.openStats(this.session);
  }

  private waysToSuspend(): Choice[] {
    const { autosave } = this.session;
    if (!autosave?.canSuspend) return [];
    const { rival } = autosave;
    const choose = (): void => {
      autosave.save();
      this.services.director.openMenu();
    };
    return [{ label: rival ? `Save over "${rival.seed}" and leave` : 'Save and leave', choose }];
  }
}
