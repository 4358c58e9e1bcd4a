import type { Services } from '../../play/services';
import type { Round } from '../../games/2048/rules/round';
import { withoutRound, withRound, type PuzzleOptions, type PuzzleSave } from '../../games/2048/puzzleSave';
import { showNotice } from '../notices';

/** 2048's part of the save. Every change starts from a fresh reading, as another tab may have written since. */
export class Shelf {
  saved: PuzzleSave;

  constructor(private readonly services: Pick<Services, 'saveFile' | 'overlay'>) {
    this.saved = services.saveFile.read().puzzle;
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
    this.services.saveFile.update(({ puzzle }) => ({ puzzle: (this.saved = edit(puzzle)) }));
  }
}
