import type { Side } from '../../core/geometry';
import { at } from '../../core/lists';
import type { Services } from '../../play/services';
import type { Round } from '../../puzzle/round';
import { feasible, SIZES, targetsFor } from '../../puzzle/setup';
import { SOLVER_NAMES } from '../../puzzle/solvers/advice';
import { KEY_SETS, roundFor, SPEEDS, type PuzzleOptions } from '../../storage/puzzleSave';
import { div, el, keyHint, span } from '../elements';
import { runMenu, type Choice } from '../menuList';
import { nameOfKeys, QUIT_KEY } from './commands';
import type { Shelf } from './shelf';

export interface MenuActions {
  resume: (round: Round) => void;
  start: (watch: boolean) => void;
  close: () => void;
  quit: () => void;
}

/** `seed` is that of the round behind it. */
export function puzzleMenu(
  seed: string,
  shelf: Shelf,
  { resume, start, close, quit }: MenuActions,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const { keyNames } = services;
  const refreshers: (() => void)[] = [];
  const refresh = (): void => refreshers.forEach((refresher) => refresher());
  const options = (): PuzzleOptions => ({ ...shelf.saved.options, ...feasible(shelf.saved.options) });

  function row(name: string, shown: () => string, step: (side: Side) => void): Choice {
    const value = span('value');
    refreshers.push(() => (value.textContent = shown()));
    const adjust = (side: Side): void => {
      step(side);
      refresh();
    };
    return { label: span('setting', name, value), choose: () => adjust(1), adjust };
  }

  function optionRow<Key extends keyof PuzzleOptions>(
    name: string,
    key: Key,
    values: () => readonly PuzzleOptions[Key][],
    wording: (value: PuzzleOptions[Key]) => string,
  ): Choice {
    const step = (side: Side): void => shelf.choose({ [key]: beside(values(), options()[key], side) });
    return row(name, () => `< ${wording(options()[key])} >`, step);
  }

  function continueRow(rounds: readonly Round[]): Choice {
    let round = roundFor(shelf.saved, seed) ?? at(rounds, 0);
    const shown = (): string => (rounds.length > 1 ? `< ${summaryOf(round)} >` : summaryOf(round));
    return {
      ...row('Continue', shown, (side) => (round = beside(rounds, round, side))),
      choose: () => resume(round),
    };
  }

  const { rounds } = shelf.saved;
  const choices = [
    ...(rounds.length > 0 ? [continueRow(rounds)] : []),
    { label: 'New game', choose: () => start(false) },
    optionRow('Target', 'target', () => targetsFor(options().size), String),
    optionRow('Size', 'size', () => SIZES, sizeName),
    optionRow(
      'Keys',
      'keys',
      () => KEY_SETS,
      (keys) => nameOfKeys(keys, keyNames),
    ),
    { label: 'Watch the solver', choose: () => start(true) },
    optionRow('Solver', 'solver', () => SOLVER_NAMES, solverName),
    optionRow('Speed', 'speed', () => SPEEDS, speedName),
    { label: 'Quit', choose: quit },
  ];
  refresh();
  const menu = runMenu(choices, { Escape: close, [QUIT_KEY]: quit }, services, signal);
  const hints = div(
    'hints',
    keyHint('ENTER', 'go'),
    keyHint('ESC', 'back'),
    keyHint(keyNames.of(QUIT_KEY), 'quit'),
  );
  const panel = el(
    'section',
    { className: 'panel', role: 'dialog', ariaLabel: '2048' },
    el('h2', {}, '2048'),
    menu,
    hints,
  );
  return div('veil puzzle-menu', panel);
}

export function solverName(solver: string): string {
  return solver.charAt(0).toUpperCase() + solver.slice(1);
}

export function speedName(speed: number): string {
  return `${speed}/s`;
}

function sizeName(size: number): string {
  return `${size}×${size}`;
}

function summaryOf({ board, score }: Round): string {
  return `${sizeName(board.length)}, score ${score}`;
}

/** The next value to one side, round and round. */
function beside<Value>(values: readonly Value[], value: Value, side: Side): Value {
  return at(values, (values.indexOf(value) + side) % values.length);
}
