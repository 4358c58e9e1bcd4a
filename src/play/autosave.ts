import { counted } from '../engine/core/text';
import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import { clockTicks, medalFor, parTicks } from '../engine/simulation/par';
import { scoreOf } from '../engine/simulation/score';
import type { Launch } from '../platform/links/launch';
import { isRun, worldModeOf } from '../platform/modes';
import {
  entryOf,
  podiumOf,
  recordsFor,
  type Result,
  streaksOf,
  withResults,
} from '../platform/storage/records';
import type { SaveFile } from '../platform/storage/saveFile';
import { SaveSlot } from '../platform/storage/saveSlot';
import { type History, newHistory, suspend, type Suspended } from '../platform/storage/suspendedGame';
import { Discoveries } from './discoveries';

/** What a player would be sorriest to have to do again, or gladdest to. */
const DECISIONS: readonly GameEvent['kind'][] = ['purchase', 'boon', 'arm', 'errand'];

/** Keeps a player's game suspended while it lasts, and its result once it is over. */
export class Autosave {
  /** The records that it has broken, and what a win has brought, for the Stats. */
  readonly news: string[] = [];
  /** Whether any tick has run with an assist, or in the debug view. */
  isAssisted: boolean;
  /** False while a tick runs, and so for good if one throws: half a tick must not replace a sound save. */
  isSound = true;
  readonly slot: SaveSlot<Suspended>;
  private readonly discoveries: Discoveries;
  private readonly generator: number;
  private milestone = '';

  constructor(
    private readonly game: Game,
    private readonly launch: Launch,
    private readonly saveFile: SaveFile,
  ) {
    this.slot = new SaveSlot(saveFile.format.games, saveFile, launch.resume);
    const { assisted, generator, firsts } = launch.resume ?? newHistory(launch.mode);
    this.isAssisted = assisted;
    this.generator = generator;
    this.discoveries = new Discoveries(game, saveFile, firsts);
  }

  get firsts(): History['firsts'] {
    return this.discoveries.firsts;
  }

  /** Classic is short, and is not suspended. */
  get suspends(): boolean {
    return this.game.rules.isAdventure;
  }

  /** To be called after every tick. It saves at each new tile and world, at each death and decision, and at the end. */
  follow(): void {
    const { world, state } = this.game;
    if (this.suspends) this.discoveries.watch();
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
    const { game, generator, isAssisted } = this;
    const { mode } = this.launch;
    if (!isRun(mode) || !this.isSound || game.state.outcome) return;
    this.discoveries.store();
    this.slot.store(suspend(game, mode, { assisted: isAssisted, generator, firsts: this.firsts }));
    // A Daily has been played, and counts toward the streak, even if it is never finished.
    if (mode === 'daily') this.record();
  }

  private finish(): void {
    this.tellNews();
    this.record();
    if (!this.suspends) return;
    this.discoveries.store();
    if (this.game.state.outcome === 'won') this.saveFile.update(({ wins }) => ({ wins: wins + 1 }));
    this.slot.clear();
  }

  /** The run as it stands. */
  private get result(): Result {
    const { game, launch, generator, suspends } = this;
    const { run, outcome } = game.state;
    const ticks = clockTicks(game.state);
    return {
      mode: worldModeOf(launch.mode),
      seed: launch.seed,
      generator,
      hero: suspends ? run.hero : null,
      handicap: run.handicap,
      outcome: outcome ?? 'quit',
      stage: game.world.stage,
      ticks,
      medal: outcome === 'won' ? medalFor(ticks, parTicks(game)) : null,
      score: suspends ? scoreOf(game.state) : null,
    };
  }

  private record(): void {
    const { tick, outcome } = this.game.state;
    if (outcome !== 'won' && (tick === 0 || !this.suspends)) return;
    const entry = entryOf(this.result, this.launch.mode === 'daily');
    this.saveFile.update((save) => withResults(save, entry, this.isAssisted));
  }

  /** To be called before the result is recorded. */
  private tellNews(): void {
    const { result, isAssisted, news } = this;
    const save = this.saveFile.read();
    const isWon = result.outcome === 'won';
    if (this.launch.mode !== 'daily') {
      const { fastest, scores } = podiumOf(recordsFor(save, isAssisted).bests, result);
      const best = isAssisted ? 'Your best assisted' : 'Your best';
      if (isWon && result.ticks < (fastest?.ticks ?? Infinity)) news.push(`${best} time yet!`);
      if ((result.score ?? 0) > (scores[0]?.score ?? Infinity)) news.push(`${best} score yet!`);
    } else {
      const { current } = streaksOf(save, result.seed);
      if (current > 0) news.push(`Daily streak: ${counted(current, 'day')}.`);
    }
    const unlocked = isWon && this.suspends && this.game.content.handicaps[save.wins];
    if (unlocked) news.push(`Handicap unlocked: ${unlocked.title}.`);
  }
}
