import * as v from 'valibot';
import { keysOf } from '../../engine/core/lists';
import { seedInText } from '../../platform/seeds';
import { type GameList, type SaveSection, sectionOf } from '../../platform/storage/save';
import type { SaveFile } from '../../platform/storage/saveFile';
import { mergedGames, SaveSlot } from '../../platform/storage/saveSlot';
import { checkSeed, Count, table, wrongField } from '../../platform/storage/schema';
import { highest, rankOf, valueOf } from './rules/board';
import { hashOf, outcomeOf, type Round, SIZES, STANDARD, targetsFor } from './rules/round';
import { SOLVER_NAMES } from './solvers/advice';

export const KEY_SETS = ['arrows', 'wasd'] as const;

/** The moves a second that a watched solver can be asked for. */
export const SPEEDS = [1, 2, 4, 8, 20, 60];

export const ROUNDS_KEPT = 12;

const Target = v.picklist(targetsFor(Math.max(...SIZES)));
const Cell = v.pipe(
  Count,
  v.check((value) => valueOf(rankOf(value)) === value),
);

const Board = v.pipe(
  v.array(v.array(Cell)),
  v.check((rows) => SIZES.includes(rows.length) && rows.every((row) => row.length === rows.length)),
);

const PuzzleSaveSchema = v.object({
  options: v.object({
    size: v.picklist(SIZES),
    /** As it was chosen. A small board lowers it for as long as that is chosen. */
    target: Target,
    keys: v.picklist(KEY_SETS),
    solver: v.picklist(SOLVER_NAMES),
    speed: v.picklist(SPEEDS),
  }),
  /** The unfinished rounds, the last played first. */
  rounds: v.array(
    v.object({
      id: v.string(),
      seed: v.string(),
      target: Target,
      board: Board,
      score: Count,
      moves: Count,
      playsOn: v.boolean(),
      isAided: v.boolean(),
    }),
  ),
  /** The best score for each size of board. */
  best: table(v.string(), Count),
});

export type PuzzleSave = v.InferOutput<typeof PuzzleSaveSchema>;
export type SavedRound = PuzzleSave['rounds'][number];
export type PuzzleOptions = PuzzleSave['options'];

export const NEW_PUZZLE_SAVE: PuzzleSave = {
  options: { ...STANDARD, keys: 'arrows', solver: 'expectimax', speed: 4 },
  rounds: [],
  best: {},
};

export const PUZZLE_SECTION: SaveSection<PuzzleSave> = {
  key: 'puzzle',
  schema: PuzzleSaveSchema,
  fresh: NEW_PUZZLE_SAVE,
  records: ({ best }) => Object.entries(best).map(([size, score]) => [`2048 score, ${size}×${size}`, score]),
  unfinished: ({ rounds }) =>
    rounds.map((round) => ({
      launch: { mode: '2048', seed: round.seed, roundId: round.id },
      description: `2048: ${BOARDS.describe(round)}`,
    })),
  checkImport({ rounds, best }) {
    rounds.forEach(({ seed, board }, index) => {
      checkSeed(seed, `puzzle.rounds.${index}.seed`);
      if (highest(board) === 0) throw wrongField(`puzzle.rounds.${index}.board`);
    });
    const size = Object.keys(best).find((it) => !SIZES.map(String).includes(it));
    if (size !== undefined) throw wrongField(`puzzle.best.${size}`);
  },
  merged(own, imported, keepsSettings) {
    const best = { ...own.best };
    for (const [size, score] of Object.entries(imported.best)) best[size] = Math.max(best[size] ?? 0, score);
    const { entries, warnings } = mergedGames(BOARDS, own.rounds, imported.rounds);
    const { options } = keepsSettings ? own : imported;
    const changed = keysOf(options).filter((key) => options[key] !== own.options[key]);
    if (changed.length > 0)
      warnings.push(`2048's options change: ${changed.map((key) => `${key} ${options[key]}`).join(', ')}.`);
    return { data: { options, best, rounds: entries }, warnings };
  },
};

export const BOARDS: GameList<SavedRound> = {
  noun: 'board',
  capacity: ROUNDS_KEPT,
  read: (save) => sectionOf(save, PUZZLE_SECTION).rounds,
  write: (save, rounds) => ({ [PUZZLE_SECTION.key]: { ...sectionOf(save, PUZZLE_SECTION), rounds } }),
  versionOf: hashOf,
  progressOf: ({ moves }) => moves,
  describe: ({ seed, board, score }) =>
    `${seedInText(seed)} (${board.length}×${board.length}, score ${score})`,
};

/** 2048's part of the save, and the place in it of the round on screen. */
export class PuzzleStore {
  readonly slot: SaveSlot<SavedRound>;
  /** Whether the round has moves that are saved nowhere. */
  isBehind = false;

  /** `stored` is the saved round that is being continued, if one is. */
  constructor(
    private readonly saveFile: SaveFile,
    stored?: SavedRound,
  ) {
    this.slot = new SaveSlot(BOARDS, saveFile, stored);
  }

  get saved(): PuzzleSave {
    return sectionOf(this.saveFile.read(), PUZZLE_SECTION);
  }

  bestFor({ board }: Round): number {
    return this.saved.best[board.length] ?? 0;
  }

  choose(options: Partial<PuzzleOptions>): void {
    this.change({ options: { ...this.saved.options, ...options } });
  }

  /** Saves a round as it now stands. One that is lost, or undone to its start, leaves only its score. */
  keep(round: Round): void {
    if (!round.isAided && round.score > this.bestFor(round))
      this.change({ best: { ...this.saved.best, [round.board.length]: round.score } });
    const isUnfinished = round.moves > 0 && outcomeOf(round) !== 'lost';
    this.isBehind = isUnfinished && !this.slot.store(round);
    if (!isUnfinished) this.slot.clear();
  }

  private change(fields: Partial<PuzzleSave>): void {
    this.saveFile.update((save) => ({
      [PUZZLE_SECTION.key]: { ...sectionOf(save, PUZZLE_SECTION), ...fields },
    }));
  }
}
