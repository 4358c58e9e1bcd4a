import { TICKS_PER_SECOND } from '../../engine/core/units';
import { el } from '../../platform/display/elements';
import { sectionOf } from '../../platform/storage/save';
import type { Playing } from '../../play/director';
import { ScreenScene } from '../../play/screenScene';
import type { Services } from '../../play/services';
import { unsavedBanner } from '../../ui/unsavedGame';
import { MENU_KEY } from './panels/commands';
import { openingOf, type PuzzleLaunch } from './panels/firstRound';
import { PuzzleScreen } from './panels/puzzleScreen';
import { PUZZLE_SECTION, PuzzleStore } from './puzzleSave';
import { hashOf, outcomeOf } from './rules/round';
import { layoutOf } from './view/layout';
import { PuzzleStage, stageLookOf } from './view/puzzleStage';

/** ms of a long frame that count as time. */
const LONGEST_FRAME = 100;

export class PuzzleScene extends ScreenScene implements Playing {
  private stage!: PuzzleStage;
  private screen!: PuzzleScreen;

  constructor(services: Services) {
    super('Puzzle', services);
  }

  get progress(): number {
    return this.stage.progress;
  }

  get isReady(): boolean {
    return this.progress === 1 && !this.screen.isThinking;
  }

  create(launch: PuzzleLaunch): void {
    const { services } = this;
    const { director, display, keyNames } = services;
    const { round, stored, reminder } = openingOf(
      launch,
      sectionOf(services.saveFile.read(), PUZZLE_SECTION),
    );
    const store = new PuzzleStore(services.saveFile, stored);
    const look = stageLookOf(round.seed, services);

    display.fillWindow(this.lifetime);
    this.screen = new PuzzleScreen(round, launch.watch ?? false, look, store, services, this.lifetime);
    const layOut = (): void => {
      const layout = layoutOf(display.view);
      this.stage = new PuzzleStage(this, look, layout, display);
      this.screen.arrange(layout);
    };
    layOut();
    this.onRepaint(() => {
      this.stage.destroy();
      layOut();
    });
    this.lifetime.addEventListener('abort', () => this.stage.destroy());
    this.show(this.screen.element);
    if (!launch.watch)
      this.show(unsavedBanner(this.screen.panels.kept, 'Open the menu to choose.', services, this.lifetime));
    director.show({ ...launch, seed: round.seed }, store.slot.id);
    director.playing = this;

    if (!launch.watch && launch.handed) store.keep(round);
    // Whoever asked the main Menu to watch expects to see play.
    if (launch.watch && !launch.isDeliberate) this.screen.toggleRunning();
    if (reminder === 'menu') this.screen.panels.openMenu();
    if (reminder === 'notice') {
      const text = `Your unfinished game is kept. Press ${keyNames.among([MENU_KEY]) || 'Menu'} to continue it.`;
      this.show(el('p', { className: 'note puzzle-note', role: 'status' }, text));
    }
  }

  override update(_time: number, elapsed: number): void {
    this.stage.update(elapsed);
    if (!this.services.isManual && !this.screen.solver?.isBehind)
      this.screen.pass(Math.min(elapsed, LONGEST_FRAME) / 1000);
  }

  step(): void {
    this.screen.pass(1 / TICKS_PER_SECOND);
  }

  /** Only a move changes a round, so its moves are its ticks. */
  report(): object {
    const { table, panels, hint, solver } = this.screen;
    const { round } = table;
    return {
      board: structuredClone(round.board),
      score: round.score,
      target: round.target,
      hint,
      tick: round.moves,
      hash: hashOf(round),
      outcome: outcomeOf(round),
      paused: panels.shown === 'menu',
      watching: solver !== null,
    };
  }
}
