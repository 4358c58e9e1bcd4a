import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import { clockTicks, medalFor, parTicks } from '../engine/simulation/par';
import { GENERATOR_VERSIONS } from '../engine/world';
import type { Launch } from '../platform/links/launch';
import { recordOf, recordsFor, withWin } from '../platform/storage/records';
import type { SaveFile } from '../platform/storage/saveFile';
import { SaveSlot } from '../platform/storage/saveSlot';
import { suspend, type Suspended } from '../platform/storage/suspendedGame';

/** What a player would be sorriest to have to do again, or gladdest to. */
const DECISIONS: readonly GameEvent['kind'][] = ['purchase', 'boon', 'arm', 'errand'];

/** Keeps a player's game suspended while it lasts, and its result once it is over. */
export class Autosave {
  /** What a win has brought, for the Stats. */
  readonly news: string[] = [];
  /** Whether any tick has run with an assist, or in the debug view. */
  isAssisted: boolean;
  /** False while a tick runs, and so for good if one throws: half a tick must not replace a sound save. */
  isSound = true;
  readonly slot: SaveSlot<Suspended>;
  private milestone = '';

  constructor(
    private readonly game: Game,
    private readonly launch: Launch,
    private readonly saveFile: SaveFile,
  ) {
    this.slot = new SaveSlot(saveFile.format.games, saveFile, launch.resume);
    this.isAssisted = launch.resume?.assisted ?? false;
  }

  /** Classic is short, and is not suspended. */
  get suspends(): boolean {
    return this.game.rules.isAdventure;
  }

  /** To be called after every tick. It saves at each new tile and world, at each death and decision, and at the end. */
  follow(): void {
    const { world, state } = this.game;
    const milestone = [
      state.tick > 0,
      world.stage,
      state.player.tile,
      state.tally.deaths,
      state.awaitsWorld,
      state.offers.length,
      state.rooms.map(({ phase }) => phase),
      state.outcome,
    ].join();
    if (milestone === this.milestone && !this.game.events.some(({ kind }) => DECISIONS.includes(kind)))
      return;
    this.milestone = milestone;
    if (state.outcome) this.finish();
    else this.save();
  }

  /** Saves if its slot can. The slot tells why not. */
  save(): void {
    if (!this.suspends || !this.isSound || this.game.state.outcome) return;
    this.slot.store(
      suspend(
        this.game,
        this.launch.mode === 'daily' || this.launch.mode === 'endless' ? this.launch.mode : 'adventure',
        this.isAssisted,
      ),
    );
  }

  private finish(): void {
    if (this.game.state.outcome === 'won') this.recordWin();
    if (this.suspends) this.slot.clear();
  }

  private recordWin(): void {
    const { mode, seed } = this.launch;
    const { run } = this.game.state;
    const ticks = clockTicks(this.game.state);
    this.saveFile.update((save) => {
      const unlocked = this.game.rules.isAdventure ? this.game.content.handicaps[save.wins] : undefined;
      const { isAssisted } = this;
      if (ticks < (recordOf(recordsFor(save, isAssisted), mode, seed)?.ticks ?? Infinity))
        this.news.push(isAssisted ? 'Your best assisted time yet!' : 'Your best time yet!');
      if (unlocked) this.news.push(`Handicap unlocked: ${unlocked.title}.`);

      const medal = medalFor(ticks, parTicks(this.game));
      const win = {
        seed,
        ticks,
        medal,
        handicap: run.handicap,
        generator: GENERATOR_VERSIONS[this.game.rules.isAdventure ? 'adventure' : 'classic'],
      };
      return withWin(save, mode, win, isAssisted);
    });
  }
}
