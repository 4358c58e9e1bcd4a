import type { Side } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { div, el, span } from '../../../platform/display/elements';
import { MENU_BUTTONS } from '../../../platform/input/bindings';
import type { Services } from '../../../play/services';
import { legend } from '../../../ui/legend';
import { beside, optionRow, runMenu, type Choice } from '../../../ui/menuList';
import { KEY_SETS, SPEEDS, type PuzzleOptions, type PuzzleStore, type SavedRound } from '../puzzleSave';
import { feasible, SIZES, targetsFor, type Round } from '../rules/round';
import { SOLVER_NAMES } from '../solvers/advice';
import { nameOfKeys, QUIT_KEY } from './commands';

export interface MenuActions {
  resume: (round: SavedRound) => void;
  /** The row that mends saving, if the round is not being saved. */
  saving: Choice | false;
  start: (watch: boolean) => void;
  close: () => void;
  quit: () => void;
}

const WHEN_NEW = 'Takes effect with "New game". This board stays as it is.';
const WHEN_WATCHING = 'Takes effect whenever a solver plays.';

export function puzzleMenu(
  store: PuzzleStore,
  { resume, saving, start, close, quit }: MenuActions,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const { keyNames } = services;
  const options = (): PuzzleOptions => ({ ...store.saved.options, ...feasible(store.saved.options) });

  function row<Key extends keyof PuzzleOptions>(
    name: string,
    key: Key,
    values: () => readonly PuzzleOptions[Key][],
    wording: (value: PuzzleOptions[Key]) => string,
    about: string,
  ): Choice {
    const step = (side: Side): void => store.choose({ [key]: beside(values(), options()[key], side) });
    return { ...optionRow(name, () => wording(options()[key]), step), about: () => about };
  }

  function continueRow(rounds: readonly SavedRound[]): Choice {
    let round = rounds.find(({ id }) => id === store.slot.id) ?? at(rounds, 0);
    const choose = (): void => resume(round);
    if (rounds.length === 1)
      return { label: span('setting', 'Continue', span('value', summaryOf(round))), choose };
    return {
      ...optionRow(
        'Continue',
        () => summaryOf(round),
        (side) => (round = beside(rounds, round, side)),
      ),
      choose,
    };
  }

  const setup = (): string => `Starts on ${sizeName(options().size)}, to make ${options().target}.`;
  const { rounds } = store.saved;
  const choices = [
    saving,
    ...(rounds.length > 0 ? [continueRow(rounds)] : []),
    { label: 'New game', choose: () => start(false), about: setup },
    row('Target', 'target', () => targetsFor(options().size), String, WHEN_NEW),
    row('Size', 'size', () => SIZES, sizeName, WHEN_NEW),
    row(
      'Keys',
      'keys',
      () => KEY_SETS,
      (keys) => nameOfKeys(keys, keyNames),
      'Takes effect at once.',
    ),
    { label: 'Watch the solver', choose: () => start(true), about: setup },
    row('Solver', 'solver', () => SOLVER_NAMES, solverName, WHEN_WATCHING),
    row('Speed', 'speed', () => SPEEDS, speedName, WHEN_WATCHING),
    { label: 'Quit', choose: quit },
  ];
  const menu = runMenu(choices, { back: close, [QUIT_KEY]: quit }, services, signal);
  const hints = legend(() => [
    [keyNames.among(MENU_BUTTONS.confirm), 'go'],
    [keyNames.among(MENU_BUTTONS.back), 'back', close],
    [keyNames.among([QUIT_KEY]), 'quit'],
  ]);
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
