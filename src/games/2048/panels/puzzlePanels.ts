import { div, el } from '../../../platform/display/elements';
import { freshSeed } from '../../../platform/links/launch';
import type { Services } from '../../../play/services';
import { ask, offer } from '../../../ui/dialog';
import { runMenu } from '../../../ui/menuList';
import { figureList } from '../../../ui/results';
import { savingRow, type KeptGame } from '../../../ui/unsavedGame';
import type { PuzzleLaunch } from '../puzzleLaunch';
import type { PuzzleStore, SavedRound } from '../puzzleSave';
import type { RoundController } from '../roundController';
import { highest } from '../rules/board';
import { outcomeOf, type Round } from '../rules/round';
import type { SolverPlayer } from '../solvers/solverPlayer';
import { MENU_KEY, QUIT_KEY, UNDO_KEY } from './commands';
import { puzzleMenu, type MenuActions } from './puzzleMenu';

/** ms without a press or a swipe after which an ending appears. Until then, they were meant for the board. */
const QUIET_TIME = 600;

/** The menu and the endings, one at a time, and the ways out of a round that they offer. */
export class PuzzlePanels {
  readonly element = div('panels');
  shown: 'menu' | 'ending' | null = null;
  private life = new AbortController();

  constructor(
    private readonly current: RoundController,
    private readonly solver: SolverPlayer | null,
    private readonly store: PuzzleStore,
    private readonly services: Services,
    /** Called when the menu is left for the same round. */
    private readonly onReturn: () => void,
  ) {}

  get kept(): KeptGame<SavedRound> {
    const { store, services } = this;
    return {
      slot: store.slot,
      save: () => {
        store.keep(this.current.round);
        services.director.show(services.director.launch, store.slot.id);
      },
      open: ({ seed, id }) => this.launch({ seed, roundId: id }),
    };
  }

  openMenu(): void {
    const { solver, store, services, onReturn } = this;
    this.open('menu', (signal) => {
      const actions: MenuActions = {
        close: onReturn,
        saving: !solver && savingRow(this.kept, services, signal, onReturn),
        resume: (round) =>
          round.id === store.slot.id && !store.slot.trouble
            ? onReturn()
            : this.leave(() => this.kept.open(round)),
        start: (watch) => this.start(watch),
        quit: () => this.quit(),
      };
      return puzzleMenu(store, actions, services, signal);
    });
  }

  /** One that a move has just brought about waits until the keys are still. */
  openEnding(isInPlay: boolean): void {
    const { current, solver } = this;
    const wasRunning = solver?.isRunning;
    const actions: EndingActions = {
      playOn() {
        if (wasRunning) solver.toggle();
        current.playOn();
      },
      restart: () => this.start(solver !== null),
      undo: !solver && current.canUndo ? () => current.undo() : null,
      menu: () => this.openMenu(),
      quit: () => this.quit(),
    };
    const best = current.round.isAided ? null : this.store.bestFor(current.round);
    const show = (): void =>
      this.open('ending', (signal) =>
        endingPanel(current.round, { best, isSolvers: !!solver }, actions, this.services, signal),
      );
    if (!isInPlay) {
      show();
      return;
    }
    this.open('ending', (signal) => {
      let timer = setTimeout(show, QUIET_TIME);
      const postpone = (): void => {
        clearTimeout(timer);
        timer = setTimeout(show, QUIET_TIME);
      };
      this.services.buttons.listen(
        ({ code }) => (code === UNDO_KEY && actions.undo ? actions.undo() : postpone()),
        signal,
      );
      for (const type of ['pointerdown', 'pointerup']) addEventListener(type, postpone, { signal });
      signal.addEventListener('abort', () => clearTimeout(timer));
      return div('');
    });
  }

  /** Gives the board to a solver, or takes it from one. The player's own stays saved as it was. */
  handOver(): void {
    const { round } = this.current;
    this.leave(() => this.launch({ seed: round.seed, watch: !this.solver, handed: round }));
  }

  close(): void {
    if (!this.shown) return;
    this.life.abort();
    this.element.replaceChildren();
    this.shown = null;
  }

  quit(): void {
    this.leave(() => this.services.director.openMenu());
  }

  private open(kind: 'menu' | 'ending', build: (signal: AbortSignal) => HTMLElement): void {
    this.close();
    this.solver?.stop();
    this.shown = kind;
    this.life = new AbortController();
    this.element.append(build(this.life.signal));
  }

  /** A board that nobody has touched keeps its seed. The player is asked what becomes of one that is unfinished. */
  private start(watch: boolean): void {
    const { store, solver, services } = this;
    const { round } = this.current;
    const begin = (): void => this.launch({ seed: round.moves === 0 ? round.seed : freshSeed(), watch });
    if (watch || solver || round.moves === 0 || outcomeOf(round) === 'lost' || store.isBehind) {
      this.leave(begin);
      return;
    }
    const giveUp = (): void => {
      store.slot.clear();
      begin();
    };
    const answers = [
      { label: 'Keep it, and start another', choose: begin },
      { label: 'Give it up, and start another', choose: giveUp },
    ];
    offer(
      {
        title: 'New game',
        text: `This board is unfinished, with a score of ${round.score}.`,
        no: 'Cancel',
        answers,
      },
      services,
      this.life.signal,
    );
  }

  /** Goes at once, unless that would lose moves that could not be saved. */
  private leave(go: () => void): void {
    if (!this.store.isBehind) {
      go();
      return;
    }
    if (!this.shown) this.openMenu();
    const text = 'This board is not saved. Leave it for good?';
    ask(
      { title: 'Not saved', text, no: 'Stay', yes: { label: 'Leave it', choose: go } },
      this.services,
      this.life.signal,
    );
  }

  private launch(launch: Omit<PuzzleLaunch, 'mode'>): void {
    const deliberate: PuzzleLaunch = { ...launch, mode: '2048', isDeliberate: true };
    this.services.director.play(deliberate);
  }
}

interface EndingActions {
  playOn: () => void;
  restart: () => void;
  /** Null while a solver plays. */
  undo: (() => void) | null;
  menu: () => void;
  quit: () => void;
}

/** Stands beside a board that is won or lost. `best` is null if a solver has had a hand in it. */
function endingPanel(
  round: Round,
  { best, isSolvers }: { best: number | null; isSolvers: boolean },
  { playOn, restart, undo, menu, quit }: EndingActions,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const isWon = outcomeOf(round) === 'won';
  const heading = isWon ? `${isSolvers ? 'The solver' : 'You'} won!` : 'No move left';
  const figures = figureList({ Score: round.score, Highest: highest(round.board), Moves: round.moves });
  const choices = [
    ...(isWon ? [{ label: 'Play on', choose: playOn }] : []),
    { label: 'Restart', choose: restart },
    ...(undo && !isWon ? [{ label: 'Undo', choose: undo }] : []),
    { label: 'Menu', choose: menu },
    { label: 'Quit', choose: quit },
  ];
  const shortcuts = { [MENU_KEY]: menu, back: menu, [QUIT_KEY]: quit, ...(undo && { [UNDO_KEY]: undo }) };
  return el(
    'section',
    { className: 'panel puzzle-ending', role: 'dialog', ariaLabel: heading },
    el('h2', {}, heading),
    round.score === best && div('medal gold', 'Best score'),
    figures,
    runMenu(choices, shortcuts, services, signal),
  );
}
