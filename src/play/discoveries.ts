import { seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Interlude } from '../engine/state';
import { deedsIn, isUnlocked, mergedProgress } from '../platform/storage/progress';
import type { SaveFile } from '../platform/storage/saveFile';
import type { History } from '../platform/storage/suspendedGame';
import { allPagesOf, idsInSight } from './almanac';

/** Ticks between two looks round. Nothing crosses the view in less. */
const GLANCE = seconds(0.5);

/** What one run adds to the almanac and to the heroes' deeds. */
export class Discoveries {
  private readonly seen = new Set<string>();
  private interlude: Interlude | null = null;

  /** `firsts` is what it had added before it was suspended. */
  constructor(
    private readonly game: Game,
    private readonly saveFile: SaveFile,
    public firsts: History['firsts'],
  ) {}

  /** To be called after every tick. A choice of boons may be over before the next look, so it gets its own. */
  watch(): void {
    const { tick, interlude } = this.game.state;
    if (tick % GLANCE === 0 || interlude !== this.interlude) this.lookRound();
    this.interlude = interlude;
  }

  /** Writes to the save only if there is something to add. */
  store(): void {
    const { game, saveFile, firsts } = this;
    this.lookRound();
    const before = saveFile.read();
    const pages = allPagesOf(game.content)
      .map(({ id }) => id)
      .filter((id) => this.seen.has(id) && !before.almanac.includes(id));
    const deeds = deedsIn(game);
    if (
      pages.length === 0 &&
      Object.entries(deeds).every(([kind, share]) => share <= (before.deeds[kind] ?? 0))
    )
      return;

    const heroes = game.content.heroes.all.filter(
      (hero) => isUnlocked({ deeds }, hero) && !isUnlocked(before, hero),
    );
    this.firsts = {
      pages: [...firsts.pages, ...pages],
      heroes: [...firsts.heroes, ...heroes.map(({ kind }) => kind)],
    };
    saveFile.update((save) => mergedProgress(save, { deeds, almanac: pages }));
  }

  private lookRound(): void {
    for (const id of idsInSight(this.game)) this.seen.add(id);
  }
}
