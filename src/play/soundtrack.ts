import Phaser from 'phaser';
import type { Cue } from '../audio/conductor';
import { worldSeed } from '../generation/world/stages';
import { MUTE_KEY } from '../input/bindings';
import { freshSeed } from '../launch/launch';
import type { Game } from '../simulation/game';
import type { Enemy } from '../simulation/state';
import { awake } from '../simulation/streaming';
import { showNotice } from '../ui/notices';
import type { Director } from './director';
import type { Services } from './services';

/** Keeps the music in step with whatever is on screen, and lets one key silence the game. */
export function startSoundtrack(services: Services): void {
  const { director, display, speakers, saveFile, preferences } = services;
  const menu: Cue = { seed: freshSeed(), theme: 'menu' };
  display.game.events.on(Phaser.Core.Events.STEP, () => {
    const cue = director.screen === 'Menu' ? menu : cueOf(director);
    if (cue) speakers.accompany(cue);
  });

  preferences.follow((settings) => speakers.turnTo(settings));
  speakers.isMuted = saveFile.read().muted;
  addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey }) => {
    if (
      code !== MUTE_KEY ||
      repeat ||
      ctrlKey ||
      metaKey ||
      document.activeElement instanceof HTMLInputElement
    )
      return;
    toggleMute(services);
  });
}

/** Turns all sound off or on, remembers it and says so. */
export function toggleMute({ speakers, saveFile, overlay, keyNames }: Services): void {
  const muted = !speakers.isMuted;
  speakers.mute(muted);
  saveFile.update(() => ({ muted }));
  showNotice(overlay, muted ? `Sound is off. ${keyNames.of(MUTE_KEY)} turns it on.` : 'Sound is on.');
}

function cueOf({ screen, launch, session }: Director): Cue | null {
  if (launch && screen === 'Puzzle') return { seed: launch.seed, theme: 'puzzle' };
  if (launch && screen === 'Arena') return { seed: launch.seed, theme: 'arena' };
  return session && !session.paused ? cueIn(session.game) : null;
}

function cueIn({ state, world, atlas }: Game): Cue {
  const isDuel = !!state.serpent && !state.outcome;
  const isFight =
    !state.outcome && !state.interlude && (isDuel || awake(state, state.enemies).some(isFighting));
  return { seed: worldSeed(world), theme: isDuel ? 'serpent' : atlas.tile(state.player.tile).biome, isFight };
}

function isFighting({ kind, seesPlayer, attack, hurtTicks }: Enemy): boolean {
  return (seesPlayer && kind !== 'yellow' && kind !== 'green') || attack !== null || hurtTicks > 0;
}
