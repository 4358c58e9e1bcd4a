import { drawGhost } from '../objects/actors/ghost';
import type { Frame } from '../objects/frame';
import type { Handover } from '../play/director';
import type { Services } from '../play/services';
import { quit } from '../engine/simulation/tick';
import type { Choice } from '../ui/menuList';
import { showNotice } from '../ui/notices';
import type { Question } from '../ui/dialog';
import { PlayScene } from './playScene';

export class LevelScene extends PlayScene {
  constructor(services: Services) {
    super('Level', services);
  }

  create({ session, underpainting, wasInterrupted }: Handover): void {
    this.begin(session);
    underpainting?.handTo(this.world.tiles.all, this.world.scale);
    if (wasInterrupted) this.pause();
    const { keeper, hasBegun } = session;
    const rival = keeper?.canSuspend && !hasBegun && keeper.rival;
    if (rival) {
      showNotice(
        this.services.overlay,
        `Your suspended game "${rival.seed}" is kept, so this one is not being saved. Pause to save it.`,
      );
    }
    keeper?.follow();
    document.addEventListener('visibilitychange', () => keeper?.autosave(), { signal: this.lifetime });
    addEventListener('pagehide', () => keeper?.autosave(), { signal: this.lifetime });
  }

  protected override drawExtras(frame: Frame): void {
    const { launch, trail } = this.session;
    const prints = launch?.ghost?.alongside(trail, frame.game.world.stage);
    if (prints && !frame.game.state.outcome) drawGhost(frame, prints);
  }

  protected question(): Question {
    const { game, keeper } = this.session;
    const endGame = (): void => {
      quit(game);
      keeper?.follow();
      this.end();
    };
    keeper?.autosave();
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
    const { keeper } = this.session;
    if (!keeper?.canSuspend) return [];
    const { rival } = keeper;
    const choose = (): void => {
      keeper.save();
      this.services.director.openMenu();
    };
    return [{ label: rival ? `Save over "${rival.seed}" and leave` : 'Save and leave', choose }];
  }
}
