import { animate, div, el, refiller, span } from '../../../platform/display/elements';
import type { KeyNames } from '../../../platform/input/keyNames';
import { legend, type Hint } from '../../../ui/legend';
import type { Command } from './commands';

export interface Standing {
  goal: number;
  /** Names and values, the score first. */
  figures: Record<string, string | number>;
  /** What moves the board, or null while a solver does. */
  moveKeys: string | null;
}

const GAIN_TIME = 700;

/** The goal, the score and the buttons left of the board, and the keys along the bottom. */
export class PuzzleHud {
  private readonly goal = div('goal');
  private readonly figures = el('dl', { className: 'tally' });
  private readonly gain = span('gain');
  private readonly buttons = div('buttons');
  private readonly hints = div('wrapper');
  readonly element: HTMLElement;

  private readonly showGoal = refiller(this.goal, (goal: number) => [`Make ${goal}`]);
  private readonly showFigures = refiller(this.figures, (figures: Standing['figures']) =>
    Object.entries(figures).map(([name, value]) => div('', el('dt', {}, name), el('dd', {}, String(value)))),
  );
  private shownHints = '';

  constructor(
    seed: string,
    private readonly keyNames: KeyNames,
  ) {
    this.element = div(
      'puzzle-hud',
      div('side', this.goal, this.figures, this.gain, this.buttons),
      div('key-bar', el('span', { className: 'seed', dir: 'auto' }, seed), this.hints),
    );
  }

  show({ goal, figures, moveKeys }: Standing, commands: readonly Command[]): void {
    this.showGoal(goal);
    this.showFigures(figures);
    const hints: Hint[] = [
      [moveKeys ?? '', 'slide'],
      ...commands.map(({ codes, label }): Hint => [this.keyNames.among(codes), label.toLowerCase()]),
    ];
    if (hints.join() === this.shownHints) return;
    this.shownHints = hints.join();
    this.hints.replaceChildren(legend(() => hints));
    // A button that was replaced between a press and its release would lose the click.
    const labels = commands.map(({ label }) => label).join('');
    if (labels === this.buttons.textContent) return;
    this.buttons.replaceChildren(
      ...commands.map(({ label, run }) =>
        // It takes no focus, or Space and Enter would press it again.
        el('button', { onclick: run, onmousedown: (event) => event.preventDefault(), tabIndex: -1 }, label),
      ),
    );
  }

  showGain(points: number): void {
    this.gain.textContent = `+${points}`;
    animate(this.gain, { opacity: [1, 1, 0], translate: ['0 6px', '0 -6px'] }, { duration: GAIN_TIME });
  }
}
