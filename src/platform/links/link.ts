import { seedKey } from '../../engine/core/text';
import { isRun, MODES, plainModeOf } from '../modes';
import { quoted, Refusal } from '../refusal';
import { dailySeed, tidySeed } from '../seeds';
import type { Save } from '../storage/save';
import { heroOf, type Suspended } from '../storage/suspendedGame';
import { dailyLaunch, freshSeed, type Launch, launchOf } from './launch';

const RENDERERS = ['canvas', 'webgl'] as const;
export type Renderer = (typeof RENDERERS)[number];

/** What the page's address asks for. */
export interface Link {
  launch: Launch | null;
  hasSeed: boolean;
  renderer: Renderer | null;
  /** Whether `window.randio` exists, and whether it alone runs the ticks. */
  automation: 'off' | 'on' | 'manual';
  /** Why the address cannot be followed. */
  problem: string | null;
}

/** `heroes` are the kinds that it may name. */
export function readLink(search: string, now: Date, heroes: readonly string[]): Link {
  const query = new URLSearchParams(search);
  const link: Link = {
    launch: null,
    hasSeed: query.has('seed'),
    renderer: null,
    automation: query.has('automation') ? 'on' : 'off',
    problem: null,
  };
  if (query.get('automation') === 'manual') link.automation = 'manual';
  try {
    link.renderer = choice(query, 'renderer', RENDERERS);
    link.launch = launchIn(query, now, heroes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.problem = error.message;
  }
  return link;
}

export function launchIn(query: URLSearchParams, now: Date, heroes: readonly string[]): Launch | null {
  const [named, hero, seed] = [choice(query, 'mode', MODES), heroIn(query, heroes), query.get('seed')];
  if (named === 'daily') return dailyLaunch(dailySeed(now), heroes);
  if (!named && !hero && seed === null) return null;
  const mode = named ?? 'adventure';
  return { mode, seed: seed === null ? freshSeed() : tidySeed(seed), ...(hero && isRun(mode) && { hero }) };
}

export function heroIn(query: URLSearchParams, heroes: readonly string[]): string | undefined {
  return choice(query, 'hero', heroes, 'heroes') ?? undefined;
}

/** The address that starts a game, given the game's own. */
export function linkTo(launch: Launch, address: string): string {
  const url = new URL(address);
  url.search = queryOf(launch);
  return url.href;
}

/** The part of a link that names its game. */
export function queryOf({ mode, seed, hero }: Launch): string {
  // Tomorrow the Daily is another game, so its link names the date.
  return `?${new URLSearchParams({ seed, ...(hero && { hero }), mode: plainModeOf(mode) }).toString()}`;
}

function choice<Value extends string>(
  query: URLSearchParams,
  name: string,
  values: readonly Value[],
  plural = `${name}s`,
): Value | null {
  const text = query.get(name);
  if (text === null) return null;
  const value = values.find((it) => it.toLowerCase() === text.trim().toLowerCase());
  if (!value)
    throw new Refusal(`There is no ${name} ${quoted(text)}. The ${plural} are ${values.join(', ')}.`);
  return value;
}

/** What a page opens on. `before` is the id of the game that it showed before a reload. */
export function openingOf(
  { problem, launch, hasSeed, automation }: Link,
  save: Save,
  heroes: readonly string[],
  before?: string,
): Launch | 'Menu' | 'Intro' {
  if (problem) return 'Menu';
  if (!launch) return save.introSeen || save.suspended.length > 0 ? 'Menu' : 'Intro';

  const games = save.suspended.filter(({ tick }) => tick > 0);
  // A Daily's hero is settled by its seed.
  const isNamed = (game: Suspended): boolean =>
    game.mode === launch.mode &&
    seedKey(game.seed) === seedKey(launch.seed) &&
    (game.mode === 'daily' || heroOf(game) === (launch.hero ?? heroes[0]));
  const resume = games.find(({ id }) => id === before) ?? games.find(isNamed);
  // A script's link has to start at tick 0.
  return resume && automation === 'off' ? launchOf(resume) : { ...launch, link: { hasSeed, before } };
}
