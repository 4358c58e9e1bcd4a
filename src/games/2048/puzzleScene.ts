import { TICKS_PER_SECOND } from '../../engine/core/units';
import { el } from '../../platform/display/elements';
import { sectionOf } from '../../platform/storage/save';
import type { Playing } from '../../play/director';
import { ScreenScene } from '../../play/screenScene';
import type { Services } from '../../play/services';
import { unsavedBanner } from '../../ui/unsavedGame';
import { MENU_KEY } from './panels/commands';
import { PuzzleController } from './puzzleController';
import { openingOf, type PuzzleLaunch } from './puzzleLaunch';
import { PUZZLE_SECTION, PuzzleStore } from './puzzleSave';
import { hashOf, outcomeOf } from './rules/round';
import { layoutOf } from './view/layout';
import { PuzzleBackdrop, backdropLookOf } from './view/puzzleBackdrop';

/** ms of a long frame that count as time. */
const LONGEST_FRAME = 100;

export class PuzzleScene extends ScreenScene implements Playing {
  private backdrop!: PuzzleBackdrop;
  private controller!: PuzzleController;

  constructor(services: Services) {
    super('Puzzle', services);
  }

  get progress(): number {
    return this.backdrop.progress;
  }

  get isReady(): boolean {
    return this.progress === 1 && !this.controller.isThinking;
  }

  create(launch: PuzzleLaunch): void {
    const { services } = this;
    const { director, display, keyNames } = services;
    const { round, stored, reminder } = openingOf(
      launch,
      sectionOf(services.saveFile.read(), PUZZLE_SECTION),
    );
    const store = new PuzzleStore(services.saveFile, stored);
    const look = backdropLookOf(round.seed, services);

    display.fillWindow(this.lifetime);
    this.controller = new PuzzleController(
      round,
      launch.watch ?? false,
      look,
      store,
      services,
      this.lifetime,
    );
    const layOut = (): void => {
      const layout = layoutOf(display.view);
      this.backdrop = new PuzzleBackdrop(this, look, layout, display);
      this.controller.arrange(layout);
    };
    layOut();
    this.onRepaint(() => {
      this.backdrop.destroy();
      layOut();
    });
    this.lifetime.addEventListener('abort', () => this.backdrop.destroy());
    this.show(this.controller.element);
    if (!launch.watch)
      this.show(
        unsavedBanner(this.controller.panels.kept, 'Open the menu to choose.', services, this.lifetime),
      );
    director.show({ ...launch, seed: round.seed }, store.slot.id);
    director.playing = this;

    if (!launch.watch && launch.handed) store.keep(round);
    // Whoever asked the main Menu to watch expects to see play.
    if (launch.watch && !launch.isDeliberate) this.controller.toggleRunning();
    if (reminder === 'menu') this.controller.panels.openMenu();
    if (reminder === 'notice') {
      const text = `Your unfinished game is kept. Press ${keyNames.among([MENU_KEY]) || 'Menu'} to continue it.`;
      this.show(el('p', { className: 'note puzzle-note', role: 'status' }, text));
    }
  }

  override update(_time: number, elapsed: number): void {
    this.backdrop.update(elapsed);
    if (!this.services.isManual && !this.controller.solver?.isBehind)
      this.controller.pass(Math.min(elapsed, LONGEST_FRAME) / 1000);
  }

  step(): void {
    this.controller.pass(1 / TICKS_PER_SECOND);
  }

  /** Only a move changes a round, so its moves are its ticks. */
  report(): object {
    const { current, panels, hint, solver } = this.controller;
    const { round } = current;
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
