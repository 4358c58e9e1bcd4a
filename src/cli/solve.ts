import { playToEnd, type Playthrough } from '../autopilot/playthrough';
import { CONTENT } from '../content/content';
import { TICKS_PER_SECOND } from '../engine/core/units';
import type { WorldMode } from '../engine/rules';
import { createGame } from '../engine/simulation/newGame';
import { generateWorld } from '../generation/world/generate';
import { printJson, report } from './output';

export function playSeed(seed: string, mode: WorldMode): Playthrough {
  return playToEnd(createGame(CONTENT, generateWorld(CONTENT, seed, mode), mode));
}

export function solve(seed: string, mode: WorldMode): void {
  report(`Playing "${seed}" in ${mode} mode…`);
  const playthrough = playSeed(seed, mode);
  const { won, ticks } = playthrough;
  report(`${won ? 'Won' : 'Not won'} after ${Math.round(ticks / TICKS_PER_SECOND)} s of play.`);
  if (!won) process.exitCode = 1;
  printJson(playthrough);
}
