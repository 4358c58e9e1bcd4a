import { seedKey } from '../../engine/core/text';
import { MODES, plainModeOf } from '../modes';
import { quoted, Refusal } from '../refusal';
import type { Save } from '../storage/save';
import { freshSeed, launchOf, type Launch } from './launch';
import { dailySeed, tidySeed } from '../seeds';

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

export function readLink(search: string, now: Date): Link {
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
    link.launch = launchIn(query, now);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    link.problem = error.message;
  }
  return link;
}

export function launchIn(query: URLSearchParams, now: Date): Launch | null {
  const mode = choice(query, 'mode', MODES);
  const seed = query.get('seed');
  if (mode === 'daily') return { mode, seed: dailySeed(now) };
  if (seed !== null) return { mode: mode ?? 'adventure', seed: tidySeed(seed) };
  return mode && { mode, seed: freshSeed() };
}

/** The address that starts a game, given the game's own. */
export function linkTo(launch: Launch, address: string): string {
  const url = new URL(address);
  url.search = queryOf(launch);
  return url.href;
}

/** The part of a link that names its game. */
export function queryOf({ mode, seed }: Launch): string {
  // Tomorrow the Daily is another game, so its link names the date.
  return `?${new URLSearchParams({ seed, mode: plainModeOf(mode) }).toString()}`;
}

function choice<Value extends string>(
  query: URLSearchParams,
  name: string,
  values: readonly Value[],
): Value | null {
  const text = query.get(name);
  if (text === null) return null;
  const value = values.find((it) => it === text.trim().toLowerCase());
  if (!value)
    throw new Refusal(`There is no ${name} ${quoted(text)}. The ${name}s are ${values.join(', ')}.`);
  return value;
}

/** What a page opens on. `before` is the id of the game that it showed before a reload. */
export function openingOf(
  { problem, launch, hasSeed, automation }: Link,
  save: Save,
  before?: string,
): Launch | 'Menu' | 'Intro' {
  if (problem) return 'Menu';
  if (!launch) return save.introSeen || save.suspended.length > 0 ? 'Menu' : 'Intro';

  const games = save.suspended.filter(({ tick }) => tick > 0);
  const resume =
    games.find(({ id }) => id === before) ??
    games.find(({ mode, seed }) => mode === launch.mode && seedKey(seed) === seedKey(launch.seed));
  // A script's link has to start at tick 0.
  return resume && automation === 'off' ? launchOf(resume) : { ...launch, link: { hasSeed, before } };
}
