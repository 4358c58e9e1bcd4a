import type { Services } from '../../../play/services';
import { freshSeed } from '../../../platform/links/launch';
import { roundFor } from '../puzzleSave';
import { div } from '../../../platform/display/elements';
import { endingPanel, type EndingActions } from '../../../ui/puzzle/ending';
import { puzzleMenu, type MenuActions } from './puzzleMenu';
import type { PuzzleLaunch } from './firstRound';
import type { Pilot } from './solverPlayer';
import type { Shelf } from '../../../ui/puzzle/shelf';
import type { Table } from '../view/puzzleTable';

/** The menu and the endings, one at a time, and the ways out of a round that they offer. */
export class Panels {
  readonly element = div('panels');
  shown: 'menu' | 'ending' | null = null;
  private life = new AbortController();

  constructor(
    private readonly table: Table,
    private readonly pilot: Pilot | null,
    private readonly shelf: Shelf,
    private readonly services: Services,
    /** Called when the menu is left for the same round. */
    private readonly onReturn: () => void,
  ) {}

  openMenu(): void {
    const { table, pilot, onReturn } = this;
    const actions: MenuActions = {
      close: onReturn,
      resume: ({ seed }) => (seed === table.round.seed && !pilot ? onReturn() : this.launch(seed, false)),
      start: (watch) => this.start(watch),
      quit: () => this.quit(),
    };
    this.open('menu', (signal) => puzzleMenu(table.round.seed, this.shelf, actions, this.services, signal));
  }

  openEnding(): void {
    const { table, pilot } = this;
    const wasRunning = pilot?.isRunning;
    const actions: EndingActions = {
      playOn() {
        if (wasRunning) pilot.toggle();
        table.playOn();
      },
      restart: () => this.start(pilot !== null),
      undo: !pilot && table.canUndo ? () => table.undo() : null,
      menu: () => this.openMenu(),
      quit: () => this.quit(),
    };
    const best = pilot ? null : this.shelf.bestFor(table.round);
    this.open('ending', (signal) => endingPanel(table.round, best, actions, this.services, signal));
  }

  close(): void {
    if (!this.shown) return;
    this.life.abort();
    this.element.replaceChildren();
    this.shown = null;
  }

  quit(): void {
    this.services.director.openMenu();
  }

  private open(kind: 'menu' | 'ending', build: (signal: AbortSignal) => HTMLElement): void {
    this.close();
    this.pilot?.stop();
    this.shown = kind;
    this.life = new AbortController();
    this.element.append(build(this.life.signal));
  }

  /** A player's new game takes the place of their round. A board that nobody has touched keeps its seed. */
  private start(watch: boolean): void {
    const { seed, moves } = this.table.round;
    if (!watch && !this.pilot && moves > 0) this.shelf.discard(seed);
    const isUntouched = moves === 0 && !roundFor(this.shelf.saved, seed);
    this.launch(isUntouched ? seed : freshSeed(), watch);
  }

  private launch(seed: string, watch: boolean): void {
    const launch: PuzzleLaunch = { mode: '2048', seed, watch, isDeliberate: true };
    this.services.director.play(launch);
  }
}
