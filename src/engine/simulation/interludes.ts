import { centreOf } from '../core/geometry';
import type { Action, Input } from '../core/input';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { BoonChoice, CutscenePlayback } from '../state';
import type { CameraShot, Cutscene, SceneDeed } from '../world';
import { drawBoons } from './boonDeck';
import { after } from './schedule';
import { awake } from './streaming';

/** Ticks in which a new interlude takes no keys: those still being pressed were meant for the world. */
export const SETTLE_TICKS = seconds(0.4);

const CONFIRMING: readonly Action[] = ['confirm', 'use'];

/** The attack key hurries things on. It confirms no choice, as it may be being mashed. */
export function hurries(input: Input): boolean {
  return confirms(input) || input.pressed.has('attack');
}

function confirms({ pressed }: Input): boolean {
  return CONFIRMING.some((action) => pressed.has(action));
}

/** Moves a selection with any of the four directions, and says whether it was confirmed. */
export function choose(
  game: Game,
  choice: { ticks: number; selected: number },
  options: number,
  input: Input,
): boolean {
  if (choice.ticks <= SETTLE_TICKS) return false;
  const { pressed } = input;
  const step =
    Number(pressed.has('right') || pressed.has('down')) - Number(pressed.has('left') || pressed.has('jump'));
  if (step !== 0 && options > 1) {
    choice.selected = (choice.selected + step + options) % options;
    game.events.push({ kind: 'select', at: centreOf(game.state.player.body) });
  }
  return options > 1 ? confirms(input) : hurries(input);
}

/** Ticks for which the player is safe after an interruption: an attack may have been frozen half-way. */
const GRACE = seconds(1);

/** Only for what happens once. After an interlude that can be started at will, it would make the player safe for ever. */
function resumeWithGrace({ state }: Game): void {
  state.interlude = null;
  state.player.safeTicks = Math.max(state.player.safeTicks, GRACE);
}

export function offerBoons({ content, state, world }: Game, source: BoonChoice['source']): void {
  const standing = state.offers.flatMap(({ ware }) => (ware.sort === 'boon' ? ware.boon : []));
  const offer = drawBoons(
    content,
    world.seed,
    `${source} ${state.player.boons.length}`,
    state.player,
    standing,
  );
  state.interlude = { kind: 'boons', ticks: 0, offer, selected: Math.min(1, offer.length - 1), source };
}

export function takeBoon({ state: { player }, events }: Game, boon: string): void {
  player.boons = [...player.boons, boon];
  events.push({ kind: 'boon', at: centreOf(player.body) });
}

export function updateBoonChoice(game: Game, choice: BoonChoice, input: Input): void {
  if (!choose(game, choice, choice.offer.length, input)) return;
  takeBoon(game, at(choice.offer, choice.selected));
  resumeWithGrace(game);
  game.state.awaitsWorld = choice.source === 'exit';
}

/** Starts a scene now, or else as soon as the present interlude is over. */
export function playCutscene({ state }: Game, cutscene: Cutscene): void {
  if (state.interlude) after(state, 1, { kind: 'scene', cutscene });
  else state.interlude = { kind: 'cutscene', ticks: 0, shots: cutscene.shots, isSudden: true };
}

/** A scene never takes the keys away in the middle of a jump, and a leisurely one waits out a fight or a chain too. */
export function cueScene(game: Game, deed: SceneDeed): void {
  const { state } = game;
  const { grounded, dead } = state.player;
  const isWatched = awake(state, state.enemies).some(({ seesPlayer }) => seesPlayer);
  if (!grounded || dead || (deed.whenCalm && (isWatched || state.chain.links > 0))) after(state, 1, deed);
  else playCutscene(game, deed.cutscene);
}

/** The shots that are still to be seen, the present one first. */
export function shotsLeft({ shots, ticks }: CutscenePlayback): CameraShot[] {
  let end = 0;
  return shots.filter((shot) => (end += shot.ticks) > ticks);
}

/** Ticks until the present shot ends. */
export function ticksToNextShot(playback: CutscenePlayback): number {
  const later = shotsLeft(playback).slice(1);
  const length = (shots: CameraShot[]): number => shots.reduce((sum, { ticks }) => sum + ticks, 0);
  return length(playback.shots) - length(later) - playback.ticks;
}

export function updateCutscene(game: Game, playback: CutscenePlayback, input: Input): void {
  const isSkipped = playback.ticks > SETTLE_TICKS && hurries(input);
  if (!isSkipped && shotsLeft(playback).length > 0) return;
  if (playback.isSudden) resumeWithGrace(game);
  else game.state.interlude = null;
}
