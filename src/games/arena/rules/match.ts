import { hashOf, lengthOf, type Arena, type ArenaEvent, type Contender, type Will } from './arenaState';
import { tick } from './arenaTick';

/** How a bout ended. */
export interface Result {
  outcome: 'lost' | 'quit';
  /** Whom the player ran into, if not the rim. */
  killer: string | null;
  tick: number;
  hash: string;
}

/** One life of the player's. The bots play on after it, but its result stands. */
export class Bout {
  readonly arena: Arena;
  readonly player: Contender;
  result: Result | null = null;
  longest: number;
  bestRank: number;

  constructor({ arena, player }: { arena: Arena; player: Contender }) {
    this.arena = arena;
    this.player = player;
    this.longest = lengthOf(player);
    this.bestRank = this.rank;
  }

  /** 1 for the longest snake. */
  get rank(): number {
    return 1 + this.arena.contenders.filter(({ mass }) => mass > this.player.mass).length;
  }

  tick(will: Will): ArenaEvent[] {
    this.player.will = will;
    const events = tick(this.arena);
    if (this.result) return events;
    this.longest = Math.max(this.longest, lengthOf(this.player));
    this.bestRank = Math.min(this.bestRank, this.rank);
    for (const event of events)
      if (event.kind === 'death' && event.who === this.player) this.end('lost', event.killer?.name ?? null);
    return events;
  }

  quit(): void {
    this.end('quit', null);
    this.arena.contenders = this.arena.contenders.filter((who) => who !== this.player);
  }

  private end(outcome: Result['outcome'], killer: string | null): void {
    this.result ??= { outcome, killer, tick: this.arena.tick, hash: hashOf(this.arena) };
  }
}
