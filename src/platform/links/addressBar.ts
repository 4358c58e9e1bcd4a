import { plainModeOf } from '../modes';
import { dailySeed } from '../seeds';
import type { Launch } from './launch';

const GAME_FIELDS = ['seed', 'hero', 'mode'];

/** The id of the saved game or board that this tab showed before it was reloaded. */
export function gameBeforeReload(): string | undefined {
  return (history.state as { game?: string } | null)?.game;
}

/**
 * Keeps an address that named a game true to the one on screen, so that a reload comes back to that.
 * An address that named none stays as it is, and a reload opens the Menu.
 */
export class AddressBar {
  private readonly isLinked = GAME_FIELDS.some((name) => new URLSearchParams(location.search).has(name));

  /** Null stands for no game. `id` tells two saved games of one seed apart. */
  show(launch: Launch | null, id?: string): void {
    if (!this.isLinked) return;
    try {
      history.replaceState({ game: id }, '', addressFor(launch, location.href, new Date()));
    } catch {
      // A sandboxed frame may not change its address. It has no storage either, so there is nothing to come back to.
    }
  }
}

/** Whatever else the address asks for stays in it. The autopilot's game has no link. */
export function addressFor(launch: Launch | null, address: string, now: Date): string {
  const url = new URL(address);
  for (const name of GAME_FIELDS) url.searchParams.delete(name);
  if (!launch || launch.watch) return url.href;
  const isToday = launch.mode === 'daily' && launch.seed === dailySeed(now);
  if (!isToday) url.searchParams.set('seed', launch.seed);
  if (!isToday && launch.hero) url.searchParams.set('hero', launch.hero);
  url.searchParams.set('mode', isToday ? launch.mode : plainModeOf(launch.mode));
  return url.href;
}
