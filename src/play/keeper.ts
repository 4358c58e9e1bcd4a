import { GENERATOR_VERSION } from '../generation/world/world';
import type { Launch } from '../launch/launch';
import { HANDICAPS } from '../simulation/adventure/handicaps';
import type { Game } from '../simulation/game';
import { medalFor, parTicks } from '../simulation/par';
import type { Suspended } from '../storage/format';
import { recordOf, withWin } from '../storage/records';
import type { SaveFile } from '../storage/saveFile';
import { gameAtStake, suspend } from '../storage/suspend';

/** Keeps a player's game suspended while it lasts, and its result once it is over. */
export class Keeper {
  /** What a win has brought, for the Stats. */
  readonly news: string[] = [];
  /** A game that was slowed in the debug view sets no time. */
  isAssisted = false;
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
    else this.autosave();
  }

  /** Saves, unless that would undo what was done in another game or another tab. */
  autosave(): void {
    const hasEndedElsewhere = this.stored !== undefined && !this.saveFile.read().suspended;
    if (!hasEndedElsewhere && !this.rival) this.save();
  }

  save(): void {
    if (!this.canSuspend || this.game.state.outcome) return;
    const suspended = suspend(this.game, this.launch.mode === 'daily' ? 'daily' : 'adventure');
    this.stored = suspended.checksum;
    this.saveFile.update(() => ({ suspended }));
  }

  private finish(): void {
    const { mode, seed } = this.launch;
    const { outcome, tick: ticks, run } = this.game.state;
    this.saveFile.update((save) => {
      const suspended = save.suspended?.checksum === this.stored ? null : save.suspended;
      if (outcome !== 'won') return { suspended };

      const unlocked = this.game.rules.isAdventure ? HANDICAPS[save.wins] : undefined;
      if (this.isAssisted) this.news.push('The debug view was used, so no time is recorded.');
      else if (ticks < (recordOf(save, mode, seed)?.ticks ?? Infinity)) this.news.push('Your best time yet!');
      if (unlocked) this.news.push(`Handicap unlocked: ${unlocked.title}.`);

      const medal = medalFor(ticks, parTicks(this.game));
      const won = withWin(save, mode, {
        seed,
        ticks,
        medal,
        handicap: run.handicap,
        generator: GENERATOR_VERSION,
      });
      return { suspended, ...(this.isAssisted ? { wins: won.wins } : won) };
    });
  }
}
