import type { Input } from '../core/input';
import type { CameraShot, Cutscene } from '../../generation/world/cutscene';
import type { SceneDeed } from '../../generation/world/furnishings';
import type { Game } from './newGame';
import { after } from './schedule';
import { awake } from './streaming';
import { confirms, SETTLE_TICKS, resumePlay } from '../../simulation/interludes/choosing';

export interface Screening extends Cutscene {
  kind: 'cutscene';
  ticks: number;
}

/** Starts a scene now, or else as soon as the present interlude is over. */
export function playCutscene({ state }: Game, cutscene: Cutscene): void {
  if (state.interlude) after(state, 1, { kind: 'scene', cutscene });
  else state.interlude = { kind: 'cutscene', ticks: 0, shots: cutscene.shots };
}

/** A scene never takes the keys away in the middle of a jump, and a leisurely one waits out a fight too. */
export function cueScene(game: Game, deed: SceneDeed): void {
  const { state } = game;
  const { grounded, dead } = state.player;
  const isWatched = awake(state, state.enemies).some(({ seesPlayer }) => seesPlayer);
  if (!grounded || dead || (deed.whenCalm && isWatched)) after(state, 1, deed);
  else playCutscene(game, deed.cutscene);
}

/** The shots that are still to be seen, the present one first. */
export function shotsLeft({ shots, ticks }: Screening): CameraShot[] {
  let end = 0;
  return shots.filter((shot) => (end += shot.ticks) > ticks);
}

/** Ticks until the present shot ends. */
export function ticksToNextShot(screening: Screening): number {
  const later = shotsLeft(screening).slice(1);
  const length = (shots: CameraShot[]): number => shots.reduce((sum, { ticks }) => sum + ticks, 0);
  return length(screening.shots) - length(later) - screening.ticks;
}

export function updateCutscene(game: Game, screening: Screening, input: Input): void {
  const isSkipped = screening.ticks > SETTLE_TICKS && confirms(input);
  if (isSkipped || shotsLeft(screening).length === 0) resumePlay(game);
}
