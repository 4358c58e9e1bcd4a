import Phaser from 'phaser';
import { awake } from '../engine/simulation/streaming';
import type { Enemy, GameState } from '../engine/state';
import { Intensity } from '../generation/music/style';
import { worldSeed } from '../generation/world/stages';
import type { MusicRequest } from '../platform/audio/conductor';
import { Foley } from '../platform/audio/foley';
import { MUTE_KEY } from '../platform/input/bindings';
import { freshSeed } from '../platform/links/launch';
import type { Director } from '../play/director';
import type { Services } from '../play/services';
import { showNotice } from '../ui/notices';

/** Keeps the music in step with whatever is on screen, and lets one key silence the game. */
export function startSoundtrack(services: Services): void {
  const { director, display, speakers, saveFile, preferences } = services;
  const menu: MusicRequest = { seed: freshSeed(), theme: 'menu', mood: Intensity.Calm };
  const foley = new Foley();
  let cue = menu;
  display.game.events.on(Phaser.Core.Events.STEP, () => {
    const { screen, session } = director;
    // Loading has no music of its own, so the last piece plays on softly.
    cue = screen === 'Menu' ? menu : (cueOf(director) ?? { ...cue, mood: Intensity.Hushed });
    // A player who has left a game for another window is left in peace.
    if (!(session?.paused || screen === 'Arena') || document.hasFocus()) speakers.accompany(cue);
    if (session && screen !== 'Menu')
      for (const sound of foley.follow(session.game.state)) speakers.play(sound);
  });

  preferences.follow((settings) => {
    speakers.isMuted = saveFile.read().muted;
    speakers.turnTo(settings);
  });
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
  const key = keyNames.among([MUTE_KEY]);
  showNotice(overlay, muted ? `Sound is off.${key && ` ${key} turns it on.`}` : 'Sound is on.');
}

function cueOf({ screen, launch, session }: Director): MusicRequest | null {
  if (launch && screen === 'Puzzle') return { seed: launch.seed, theme: 'puzzle', mood: Intensity.Calm };
  if (launch && screen === 'Arena') return { seed: launch.seed, theme: 'arena', mood: Intensity.Calm };
  if (!session || screen === 'Loading') return null;
  const { state, world, navMap } = session.game;
  const theme = state.serpent && !state.outcome ? 'serpent' : navMap.tile(state.player.tile).biome;
  return { seed: worldSeed(world), theme, mood: session.paused ? Intensity.Hushed : moodOf(state) };
}

/** The tune stands back for talk, thought and defeat. */
function moodOf(state: GameState): Intensity {
  if (state.outcome) return state.outcome === 'won' ? Intensity.Calm : Intensity.Hushed;
  if (state.interlude) return state.interlude.kind === 'cutscene' ? Intensity.Calm : Intensity.Hushed;
  return state.serpent || awake(state, state.enemies).some(isFighting) ? Intensity.Fight : Intensity.Calm;
}

function isFighting({ kind, seesPlayer, attack, hurtTicks }: Enemy): boolean {
  return (seesPlayer && kind !== 'yellow' && kind !== 'green') || attack !== null || hurtTicks > 0;
}
