// What all of a player's runs add up to: the heroes' deeds, and the almanac.
import * as v from 'valibot';
import { at } from '../../engine/core/lists';
import type { Content, Game, HeroType } from '../../engine/definitions';
import { table } from './schema';

export const ProgressSchema = v.object({
  /** The nearest that any run has come to each, by its hero's kind. */
  deeds: table(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  /** The ids of the pages that are open. */
  almanac: v.array(v.string()),
});

export type Progress = v.InferOutput<typeof ProgressSchema>;

/** From 0 to 1. */
export function shareOfDeed({ deeds }: Pick<Progress, 'deeds'>, { kind, deed }: HeroType): number {
  return deed ? (deeds[kind] ?? 0) : 1;
}

export function isUnlocked(progress: Pick<Progress, 'deeds'>, hero: HeroType): boolean {
  return shareOfDeed(progress, hero) === 1;
}

/** The one who was last chosen, or else the first. */
export function lastHeroOf({ heroes }: Content, save: Progress & { hero: string | null }): HeroType {
  return heroes.all.find((it) => it.kind === save.hero && isUnlocked(save, it)) ?? at(heroes.all, 0);
}

/** How near this one game has come to each. */
export function deedsIn(game: Game): Progress['deeds'] {
  const shares = game.content.heroes.all.map(
    ({ kind, deed }) => [kind, Math.min(1, deed?.progress(game) ?? 0)] as const,
  );
  return Object.fromEntries(shares.filter(([, share]) => share > 0));
}

export function mergedProgress(a: Progress, b: Progress): Progress {
  const deeds = { ...a.deeds };
  for (const [kind, share] of Object.entries(b.deeds)) deeds[kind] = Math.max(deeds[kind] ?? 0, share);
  return { deeds, almanac: [...new Set([...a.almanac, ...b.almanac])] };
}
