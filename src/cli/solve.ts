import { type Playthrough, playToEnd } from '../autopilot/playthrough';
import { CONTENT } from '../content/content';
import { TICKS_PER_SECOND } from '../engine/core/units';
import { rulesOf, type WorldMode } from '../engine/rules';
import { startGame } from '../generation/world/nextWorld';
import { heroIn, launchIn } from '../platform/links/link';
import { hasWorld, isRun, titleOf, worldModeOf } from '../platform/modes';
import { quoted, Refusal } from '../platform/refusal';
import { linkIn, readSeed, seedInText } from '../platform/seeds';
import { printJson, report } from './output';

export function playSeed(seed: string, mode: WorldMode, hero?: string): Playthrough {
  return playToEnd(startGame(CONTENT, seed, mode, { hero }));
}

export interface GameToSolve {
  seed: string;
  mode: WorldMode;
  hero?: string;
}

/** A link's hero counts as it does in the Menu. So does its mode, unless `mode` was asked for in so many words. */
export function gameToSolve(text: string, mode: WorldMode, isModeGiven: boolean): GameToSolve {
  const seed = readSeed(text);
  const link = linkIn(text);
  const heroes = CONTENT.heroes.kinds;
  const linked = link?.get('mode')?.toLowerCase();
  if (isModeGiven && linked && linked !== mode)
    report(`--mode ${mode} overrides the link's ${quoted(linked)}.`);
  const launch = !isModeGiven && link?.has('mode') && launchIn(link, new Date(), heroes);
  if (!launch) return { seed, mode, hero: link && isRun(mode) ? heroIn(link, heroes) : undefined };
  if (!hasWorld(launch.mode))
    throw new Refusal(
      `That link is to ${titleOf(launch.mode)}, which solve cannot play. Choose a game with --mode.`,
    );
  return { seed: launch.seed, mode: worldModeOf(launch.mode), hero: launch.hero };
}

export function solve({ seed, mode, hero }: GameToSolve): void {
  report(`Playing ${seedInText(seed)} in ${mode} mode${hero ? ` as ${hero}` : ''}…`);
  const playthrough = playSeed(seed, mode, hero);
  const { won, ticks } = playthrough;
  const { isEndless } = rulesOf(mode);
  report(
    `${won ? 'Won' : isEndless ? 'Ended' : 'Not won'} after ${Math.round(ticks / TICKS_PER_SECOND)} s of play.`,
  );
  if (!won && !isEndless) process.exitCode = 1;
  printJson(playthrough);
}
