import { GENERATOR_VERSION } from '../generation/world/world';
import type { Launch } from '../launch/launch';
import { HANDICAPS } from '../simulation/adventure/handicaps';
import type { Game } from '../simulation/game';
import { medalFor, parTicks } from '../simulation/par';
import type { Suspended } from '../storage/format';
import { recordOf, withWin } from '../storage/records';
import type { SaveFile } from '../storage/saveFile';
import { suspend } from '../storage/suspend';

/** Keeps a player's game suspended while it lasts, and its result once it is over. */
export class Keeper {
  /** What a win has brought, for the Stats. */
  readonly news: string[] = [];
  private readonly id: string;
  private savedAt = '';

  constructor(
    private readonly game: Game,
    private readonly launch: Launch,
    private readonly saveFile: SaveFile,
  ) {
    this.id = launch.resume?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  }

  get canSuspend(): boolean {
    return this.game.rules.isAdventure && this.saveFile.isSaving;
  }

  /** Another game that is suspended. It is not replaced unless the player says so. */
  get rival(): Suspended | null {
    const { suspended } = this.saveFile.read();
    const isAtStake =
      suspended && suspended.id !== this.id && suspended.id !== this.launch.replaces && suspended.tick > 0;
    return isAtStake ? suspended : null;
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
    if (milestone === this.savedAt) return;
    this.savedAt = milestone;
    if (state.outcome) this.finish();
    else this.save();
  }

  save(overRival = false): void {
    if (!this.canSuspend || this.game.state.outcome || (this.rival && !overRival)) return;
    const mode = this.launch.mode === 'daily' ? 'daily' : 'adventure';
    this.saveFile.update(() => ({ suspended: suspend(this.game, this.id, mode) }));
  }

  private finish(): void {
    const { mode, seed } = this.launch;
    const { outcome, tick: ticks, run } = this.game.state;
    this.saveFile.update((save) => {
      const suspended = save.suspended?.id === this.id ? null : save.suspended;
      if (outcome !== 'won') return { suspended };
      const unlocked = this.game.rules.isAdventure ? HANDICAPS[save.wins] : undefined;
      if (ticks < (recordOf(save, mode, seed)?.ticks ?? Infinity)) this.news.push('Your best time yet!');
      if (unlocked) this.news.push(`Handicap unlocked: ${unlocked.title}.`);
      const medal = medalFor(ticks, parTicks(this.game));
      return {
        suspended,
        ...withWin(save, mode, { seed, ticks, medal, handicap: run.handicap, generator: GENERATOR_VERSION }),
      };
    });
  }
}
