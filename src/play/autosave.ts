import type { Game } from '../engine/definitions';
import { clockTicks, medalFor, parTicks } from '../engine/simulation/par';
import { GENERATOR_VERSION } from '../engine/world';
import type { Launch } from '../platform/links/launch';
import { recordOf, recordsFor, withWin } from '../platform/storage/records';
import type { SaveFile } from '../platform/storage/saveFile';
import { gameAtStake, suspend, type Suspended } from '../platform/storage/suspendedGame';

/** Keeps a player's game suspended while it lasts, and its result once it is over. */
export class Autosave {
  /** What a win has brought, for the Stats. */
  readonly news: string[] = [];
  /** Whether any tick has run with an assist, or in the debug view. */
  isAssisted: boolean;
  /** False while a tick runs, and so for good if one throws: half a tick must not replace a sound save. */
  isSound = true;
  /** The checksum of this game as it was last stored. */
  private stored: string | undefined;
  private milestone = '';

  constructor(
    private readonly game: Game,
    private readonly launch: Launch,
    private readonly saveFile: SaveFile,
  ) {
    this.stored = launch.resume?.checksum;
    this.isAssisted = launch.resume?.assisted ?? false;
  }

  get canSuspend(): boolean {
    return this.game.rules.isAdventure && this.saveFile.isSaving && this.isSound;
  }

  /** Another game that is suspended, or this one as another tab has played on with it. */
  get rival(): Suspended | null {
    return gameAtStake(this.saveFile.read(), this.stored ?? this.launch.replaces);
  }

  /** To be called after every tick. It saves at each new tile and world, at each death, and at the end. */
  follow(): void {
    const { world, state } = this.game;
    const milestone = [
      world.stage,
      state.player.tile,
      state.tally.deaths,
      state.awaitsWorld,
      state.outcome,
    ].join();
    if (milestone === this.milestone) return;
    this.milestone = milestone;
    if (state.outcome) this.finish();
    else this.saveIfOwn();
  }

  /** Saves, unless that would undo what was done in another game or another tab. */
  saveIfOwn(): void {
    const hasEndedElsewhere = this.stored !== undefined && !this.saveFile.read().suspended;
    if (!hasEndedElsewhere && !this.rival) this.save();
  }

  save(): void {
    if (!this.canSuspend || this.game.state.outcome) return;
    const suspended = suspend(
      this.game,
      this.launch.mode === 'daily' ? 'daily' : 'adventure',
      this.isAssisted,
    );
    this.stored = suspended.checksum;
    this.saveFile.update(() => ({ suspended }));
  }

  private finish(): void {
    const { mode, seed } = this.launch;
    const { outcome, run } = this.game.state;
    const ticks = clockTicks(this.game.state);
    this.saveFile.update((save) => {
      const suspended = save.suspended?.checksum === this.stored ? null : save.suspended;
      if (outcome !== 'won') return { suspended };

      const unlocked = this.game.rules.isAdventure ? this.game.content.handicaps[save.wins] : undefined;
      const { isAssisted } = this;
      if (ticks < (recordOf(recordsFor(save, isAssisted), mode, seed)?.ticks ?? Infinity))
        this.news.push(isAssisted ? 'Your best assisted time yet!' : 'Your best time yet!');
      if (unlocked) this.news.push(`Handicap unlocked: ${unlocked.title}.`);

      const medal = medalFor(ticks, parTicks(this.game));
      const win = { seed, ticks, medal, handicap: run.handicap, generator: GENERATOR_VERSION };
      return { suspended, ...withWin(save, mode, win, isAssisted) };
    });
  }
}
