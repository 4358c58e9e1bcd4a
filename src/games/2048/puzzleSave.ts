import * as v from 'valibot';
import { minBy } from '../../engine/core/lists';
import { seedKey } from '../../engine/core/text';
import { sectionOf, type SaveSection } from '../../platform/storage/saveFormat';
import { Count, table } from '../../platform/storage/schema';
import type { Services } from '../../play/services';
import { showNotice } from '../../ui/notices';
import { rankOf, valueOf } from './rules/board';
import { outcomeOf, SIZES, STANDARD, targetsFor, type Round } from './rules/round';
import { SOLVER_NAMES } from './solvers/search';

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
  /** The unfinished rounds, one to a seed, the last played first. */
  rounds: v.array(
    v.object({
      seed: v.string(),
      target: Target,
      board: Board,
      score: Count,
      moves: Count,
      playsOn: v.boolean(),
    }),
  ),
  /** The best score for each size of board. */
  best: table(v.string(), Count),
});

export type PuzzleSave = v.InferOutput<typeof PuzzleSaveSchema>;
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
  merged: mergedPuzzles,
};

export function roundFor({ rounds }: PuzzleSave, seed: string): Round | undefined {
  return rounds.find((round) => seedKey(round.seed) === seedKey(seed));
}

function withoutRound(save: PuzzleSave, seed: string): PuzzleSave {
  const unwanted = roundFor(save, seed);
  return { ...save, rounds: save.rounds.filter((round) => round !== unwanted) };
}

/** The save with a round as it now stands. If that is one too many, the other with the lowest score is dropped. */
export function withRound(save: PuzzleSave, round: Round): { save: PuzzleSave; dropped: Round | undefined } {
  const size = round.board.length;
  const best = { ...save.best, [size]: Math.max(save.best[size] ?? 0, round.score) };
  const others = withoutRound(save, round.seed).rounds;
  const unfinished = round.moves > 0 && outcomeOf(round) !== 'lost' ? [round] : [];
  const dropped =
    unfinished.length + others.length > ROUNDS_KEPT ? minBy(others, ({ score }) => score) : undefined;
  const rounds = [...unfinished, ...others.filter((other) => other !== dropped)];
  return { save: { ...save, best, rounds }, dropped };
}

/** The higher of each best score, and for each seed the round that has got further. */
function mergedPuzzles(own: PuzzleSave, imported: PuzzleSave): PuzzleSave {
  const best = { ...own.best };
  for (const [size, score] of Object.entries(imported.best)) best[size] = Math.max(best[size] ?? 0, score);
  const news = imported.rounds.filter(({ seed, moves }) => moves > (roundFor(own, seed)?.moves ?? -1));
  const kept = news.reduce((save, { seed }) => withoutRound(save, seed), own).rounds;
  return { options: imported.options, best, rounds: [...news, ...kept] };
}

/** 2048's part of the save. Every change starts from a fresh reading, as another tab may have written since. */
export class PuzzleStore {
  saved: PuzzleSave;

  constructor(private readonly services: Pick<Services, 'saveFile' | 'overlay'>) {
    this.saved = sectionOf(services.saveFile.read(), PUZZLE_SECTION);
  }

  bestFor({ board }: Round): number {
    return this.saved.best[board.length] ?? 0;
  }

  choose(options: Partial<PuzzleOptions>): void {
    this.change((save) => ({ ...save, options: { ...save.options, ...options } }));
  }

  keep(round: Round): void {
    this.change((before) => {
      const { save, dropped } = withRound(before, round);
      if (dropped)
        showNotice(this.services.overlay, `To make room, the unfinished game "${dropped.seed}" was dropped.`);
      return save;
    });
  }

  discard(seed: string): void {
    this.change((save) => withoutRound(save, seed));
  }

  private change(edit: (save: PuzzleSave) => PuzzleSave): void {
    this.services.saveFile.update((save) => ({
      [PUZZLE_SECTION.key]: (this.saved = edit(sectionOf(save, PUZZLE_SECTION))),
    }));
  }
}
