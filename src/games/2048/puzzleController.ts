import { clamp, type Side } from '../../engine/core/geometry';
import type { Direction } from '../../engine/core/input';
import { at } from '../../engine/core/lists';
import type { Look } from '../../generation/art/look';
import { div } from '../../platform/display/elements';
import type { Press } from '../../platform/input/buttons';
import { onSwipe } from '../../platform/input/swipe';
import type { Services } from '../../play/services';
import {
  MENU_KEY,
  MOVE_KEYS,
  nameOfKeys,
  PAD_MOVES,
  QUIT_KEY,
  SWAP_KEY,
  UNDO_KEY,
  type Command,
} from './panels/commands';
import { PuzzleHud, type Standing } from './panels/puzzleHud';
import { solverName, speedName } from './panels/puzzleMenu';
import { PuzzlePanels } from './panels/puzzlePanels';
import { SPEEDS, type PuzzleStore } from './puzzleSave';
import { PUZZLE_SOUNDS } from './puzzleSounds';
import { RoundController } from './roundController';
import { goalOf, outcomeOf, type Round } from './rules/round';
import { ADVICE_JOB } from './solvers/advice';
import { SolverPlayer } from './solvers/solverPlayer';
import type { Layout } from './view/layout';

/** Moves a second above which there is no time to animate each. */
const HASTY_SPEED = 8;

/** All of 2048 that lies over the scenery, for one round. Another round is another launch. */
export class PuzzleController {
  readonly element: HTMLElement;
  readonly current: RoundController;
  readonly panels: PuzzlePanels;
  /** Null unless a solver plays. */
  readonly solver: SolverPlayer | null;
  /** The way that was last pointed, until the board changes. */
  hint: Direction | null = null;
  private hintsAwaited = 0;
  private readonly hud: PuzzleHud;

  constructor(
    round: Round,
    watch: boolean,
    look: Look,
    private readonly store: PuzzleStore,
    private readonly services: Services,
    lifetime: AbortSignal,
  ) {
    const { worker, buttons, keyNames, speakers } = services;
    const current = (this.current = new RoundController(round, look, speakers, (gain) =>
      this.onChange(gain),
    ));
    this.solver = watch
      ? new SolverPlayer(
          () => worker.run(ADVICE_JOB, { board: current.round.board, solver: store.saved.options.solver }),
          ({ direction }) =>
            direction && current.slide(direction, { isHasty: this.isHasty, isSolvers: true }),
        )
      : null;
    this.hud = new PuzzleHud(round.seed, keyNames);
    this.panels = new PuzzlePanels(current, this.solver, store, services, () => this.showRound());
    this.element = div(
      'puzzle',
      current.climber.element,
      current.view.element,
      this.hud.element,
      this.panels.element,
    );

    buttons.listen((press) => this.press(press), lifetime);
    buttons.addEventListener('relabel', () => this.refresh(), { signal: lifetime });
    onSwipe(document.documentElement, (direction) => this.slide(direction), lifetime);
    lifetime.addEventListener('abort', () => {
      this.solver?.stop();
      this.panels.close();
    });
    this.showRound();
  }

  get isThinking(): boolean {
    return this.hintsAwaited > 0 || this.solver?.isThinking === true;
  }

  /** The style sheet places everything by these boxes, even the notes that lie beside this element. */
  arrange(layout: Layout): void {
    const { style } = this.services.overlay;
    for (const name of ['board', 'side'] as const)
      for (const [edge, length] of Object.entries(layout[name]))
        style.setProperty(`--${name}-${edge}`, `${length}px`);
    this.current.arrange(layout);
  }

  /** Lets seconds pass. */
  pass(time: number): void {
    this.solver?.pass(time * this.store.saved.options.speed);
  }

  toggleRunning(): void {
    this.solver?.toggle();
    this.refresh();
  }

  private get isHasty(): boolean {
    return this.solver?.isRunning === true && this.store.saved.options.speed > HASTY_SPEED;
  }

  private commands(): Command[] {
    const { solver } = this;
    const own: Command[] = solver
      ? [
          { codes: ['KeyN', 'PadX'], label: 'Next', run: () => this.nextMove(), repeats: true },
          {
            codes: ['Space', 'PadA'],
            label: solver.isRunning ? 'Stop' : 'Run',
            run: () => this.toggleRunning(),
          },
          { codes: ['ArrowLeft', 'PadLeft'], label: 'Slower', run: () => this.changeSpeed(-1) },
          { codes: ['ArrowRight', 'PadRight'], label: 'Faster', run: () => this.changeSpeed(1) },
          { codes: [SWAP_KEY, 'PadY'], label: 'Take it', run: () => this.panels.handOver() },
        ]
      : [
          { codes: [UNDO_KEY, 'PadB'], label: 'Undo', run: () => this.current.undo(), repeats: true },
          { codes: ['KeyH', 'PadY'], label: 'Hint', run: () => void this.askForHint() },
          { codes: [SWAP_KEY, 'PadX'], label: 'Solver', run: () => this.panels.handOver() },
        ];
    return [
      ...own,
      { codes: [MENU_KEY, 'Escape', 'PadStart'], label: 'Menu', run: () => this.panels.openMenu() },
      { codes: [QUIT_KEY, 'PadSelect'], label: 'Quit', run: () => this.panels.quit() },
    ];
  }

  private press({ code, repeat }: Press): void {
    const command = this.commands().find(({ codes }) => codes.includes(code));
    const direction = MOVE_KEYS[this.store.saved.options.keys][code] ?? PAD_MOVES[code];
    if (repeat && !command?.repeats) return;
    if (command) command.run();
    else if (direction) this.slide(direction);
  }

  /** Says whether the board is the player's to move. */
  private slide(direction: Direction): boolean {
    if (this.solver || this.panels.shown) return false;
    this.current.slide(direction);
    return true;
  }

  private nextMove(): void {
    this.solver?.next();
    this.refresh();
  }

  private changeSpeed(side: Side): void {
    const index = SPEEDS.indexOf(this.store.saved.options.speed);
    this.store.choose({ speed: at(SPEEDS, clamp(index + side, 0, SPEEDS.length - 1)) });
    this.refresh();
  }

  private async askForHint(): Promise<void> {
    const { board } = this.current.round;
    this.hintsAwaited++;
    const { direction } = await this.services.worker.run(ADVICE_JOB, { board, solver: 'expectimax' });
    this.hintsAwaited--;
    if (!direction || board !== this.current.round.board) return;
    this.hint = direction;
    this.current.view.point(direction);
    this.services.speakers.play(PUZZLE_SOUNDS.hint);
  }

  private onChange(gain: number): void {
    this.hint = null;
    if (!this.solver) this.store.keep(this.current.round);
    if (gain > 0 && !this.isHasty) this.hud.showGain(gain);
    this.showRound(true);
  }

  /** The board, or the ending if the round is over. */
  private showRound(isInPlay = false): void {
    if (outcomeOf(this.current.round)) this.panels.openEnding(isInPlay);
    else this.panels.close();
    this.refresh();
  }

  private refresh(): void {
    const { round } = this.current;
    const { keys, solver: solverKind, speed } = this.store.saved.options;
    const more: Standing['figures'] = this.solver
      ? { By: solverName(solverKind), Speed: speedName(speed), Nodes: this.solver.nodes, Saved: 'No' }
      : { Best: round.isAided ? 'Not with a solver' : this.store.bestFor(round) };
    const figures = { Score: round.score, ...more, Moves: round.moves };
    const { keyNames } = this.services;
    const names = { keyboard: nameOfKeys(keys, keyNames).toUpperCase(), pad: 'STICK', touch: 'SWIPE' };
    const moveKeys = this.solver ? null : names[keyNames.device];
    this.hud.show({ goal: goalOf(round), figures, moveKeys }, this.commands());
  }
}
