// Keeps one unfinished game among others, in a save that other tabs write to as well.
import type { GameList } from './save';
import type { SaveFile } from './saveFile';

/** Why a game is not being saved: nothing is, there is no room, or another tab has played on with it or ended it. */
export type SlotTrouble = 'off' | 'full' | 'overtaken';

/** It writes only over what it wrote itself, until the player says otherwise. */
export class SaveSlot<Entry extends { id: string }> {
  id: string;

  /** `stored` is the game as this tab last read or wrote it. A new one has none. */
  constructor(
    readonly list: GameList<Entry>,
    private readonly saveFile: SaveFile,
    private stored?: Entry,
  ) {
    this.id = stored?.id ?? newId();
  }

  get trouble(): SlotTrouble | null {
    return this.obstacle ?? (this.saveFile.isSaving ? null : 'off');
  }

  /** This game as it is in the save, whoever wrote it. */
  get saved(): Entry | undefined {
    return this.entries.find(({ id }) => id === this.id);
  }

  /** The other games that there is something to lose of. */
  get others(): Entry[] {
    return this.entries.filter((entry) => entry.id !== this.id && this.list.progressOf(entry) > 0);
  }

  /** Says whether it could. */
  store(game: Omit<Entry, 'id'>): boolean {
    if (this.obstacle) return false;
    this.stored = { ...game, id: this.id } as Entry;
    this.write([this.stored, ...this.others]);
    return true;
  }

  /** For a game that is over. What another tab has made of it stays. */
  clear(): void {
    if (this.obstacle) return;
    this.stored = undefined;
    this.drop(this);
  }

  // What the player may choose.

  /** Lets the next `store` replace whatever another tab has saved of this game. */
  takeOver(): void {
    this.stored = this.saved;
  }

  /** Makes this a game of its own, beside the other tab's. */
  fork(): void {
    [this.id, this.stored] = [newId(), undefined];
  }

  drop({ id }: { id: string }): void {
    this.write(this.entries.filter((entry) => entry.id !== id));
  }

  private get obstacle(): SlotTrouble | null {
    const { list, stored, saved } = this;
    if (saved) return stored && list.versionOf(saved) === list.versionOf(stored) ? null : 'overtaken';
    if (stored && list.progressOf(stored) > 0) return 'overtaken';
    return this.others.length >= list.capacity ? 'full' : null;
  }

  private get entries(): readonly Entry[] {
    return this.list.read(this.saveFile.read());
  }

  private write(entries: Entry[]): void {
    this.saveFile.update((save) => this.list.write(save, entries));
  }
}

/**
 * A list after an import, and what the player should know before it. A game that both have is taken from the file
 * only if it has got further there. One that finds no room stays in the file.
 */
export function mergedGames<Entry extends { id: string }>(
  list: GameList<Entry>,
  own: readonly Entry[],
  imported: readonly Entry[],
): { entries: Entry[]; warnings: string[] } {
  const isBegun = (entry: Entry): boolean => list.progressOf(entry) > 0;
  const [entries, warnings, leftOut] = [own.filter(isBegun), [] as string[], [] as Entry[]];
  for (const entry of imported.filter(isBegun)) {
    const index = entries.findIndex(({ id }) => id === entry.id);
    const mine = entries[index];
    if (!mine) {
      if (entries.length < list.capacity) entries.unshift(entry);
      else leftOut.push(entry);
    } else if (list.progressOf(entry) > list.progressOf(mine)) {
      entries[index] = entry;
      warnings.push(
        `Your ${list.noun} ${list.describe(mine)} is replaced by the file's, which has got further.`,
      );
    }
  }
  if (leftOut.length > 0)
    warnings.push(
      `There is room for ${list.capacity} ${list.noun}s, so the file's last ${leftOut.length} will be left out.`,
    );
  // The file's come first, in their own order.
  const added = entries.length - own.filter(isBegun).length;
  return { entries: [...entries.slice(0, added).reverse(), ...entries.slice(added)], warnings };
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
