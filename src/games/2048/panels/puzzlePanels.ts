import { div, el } from '../../../platform/display/elements';
import { freshSeed } from '../../../platform/links/launch';
import type { Services } from '../../../play/services';
import { runMenu } from '../../../ui/menuList';
import { figureList } from '../../../ui/results';
import { roundFor, type PuzzleStore } from '../puzzleSave';
import { highest } from '../rules/board';
import { outcomeOf, type Round } from '../rules/round';
import type { Table } from '../view/puzzleTable';
import { MENU_KEY, QUIT_KEY, UNDO_KEY } from './commands';
import type { PuzzleLaunch } from './firstRound';
import { puzzleMenu, type MenuActions } from './puzzleMenu';
import type { SolverPlayer } from './solverPlayer';

/** The menu and the endings, one at a time, and the ways out of a round that they offer. */
export class Panels {
  readonly element = div('panels');
  shown: 'menu' | 'ending' | null = null;
  private life = new AbortController();

  constructor(
    private readonly table: Table,
    private readonly pilot: SolverPlayer | null,
    private readonly shelf: PuzzleStore,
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

export interface EndingActions {
  playOn: () => void;
  restart: () => void;
  /** Null while a solver plays. */
  undo: (() => void) | null;
  menu: () => void;
  quit: () => void;
}

/** The screen on which a round is won or lost. `best` is null if a solver played it. */
function endingPanel(
  round: Round,
  best: number | null,
  { playOn, restart, undo, menu, quit }: EndingActions,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const isWon = outcomeOf(round) === 'won';
  const heading = isWon ? `${best === null ? 'The solver' : 'You'} won!` : 'No move left';
  const figures = figureList({ Score: round.score, Highest: highest(round.board), Moves: round.moves });
  const choices = [
    ...(isWon ? [{ label: 'Play on', choose: playOn }] : []),
    { label: 'Restart', choose: restart },
    ...(undo && !isWon ? [{ label: 'Undo', choose: undo }] : []),
    { label: 'Menu', choose: menu },
    { label: 'Quit', choose: quit },
  ];
  const shortcuts = { [MENU_KEY]: menu, back: menu, [QUIT_KEY]: quit, ...(undo && { [UNDO_KEY]: undo }) };
  const panel = el(
    'section',
    { className: 'panel stats', role: 'dialog', ariaLabel: heading },
    el('h2', {}, heading),
    round.score === best && div('medal gold', 'Best score'),
    figures,
    runMenu(choices, shortcuts, services, signal),
  );
  return div('veil puzzle-ending', panel);
}
