import Phaser from 'phaser';
import type { Cue } from '../platform/audio/conductor';
import { Foley } from '../platform/audio/foley';
import { Mood } from '../generation/music/note';
import { worldSeed } from '../generation/world/stages';
import { MUTE_KEY } from '../platform/input/bindings';
import { freshSeed } from '../platform/links/launch';
import type { Enemy, GameState } from '../engine/state';
import { awake } from '../engine/simulation/streaming';
import { showNotice } from '../ui/notices';
import type { Director } from '../play/director';
import type { Services } from '../play/services';

/** Keeps the music in step with whatever is on screen, and lets one key silence the game. */
export function startSoundtrack(services: Services): void {
  const { director, display, speakers, saveFile, preferences } = services;
  const menu: Cue = { seed: freshSeed(), theme: 'menu', mood: Mood.Calm };
  const foley = new Foley();
  let cue = menu;
  display.game.events.on(Phaser.Core.Events.STEP, () => {
    const { screen, session } = director;
    // Loading has no music of its own, so the last piece plays on softly.
    cue = screen === 'Menu' ? menu : (cueOf(director) ?? { ...cue, mood: Mood.Hushed });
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

function cueOf({ screen, launch, session }: Director): Cue | null {
  if (launch && screen === 'Puzzle') return { seed: launch.seed, theme: 'puzzle', mood: Mood.Calm };
  if (launch && screen === 'Arena') return { seed: launch.seed, theme: 'arena', mood: Mood.Calm };
  if (!session || screen === 'Loading') return null;
  const { state, world, atlas } = session.game;
  const theme = state.serpent && !state.outcome ? 'serpent' : atlas.tile(state.player.tile).biome;
  return { seed: worldSeed(world), theme, mood: session.paused ? Mood.Hushed : moodOf(state) };
}

/** The tune stands back for talk, thought and defeat. */
function moodOf(state: GameState): Mood {
  if (state.outcome) return state.outcome === 'won' ? Mood.Calm : Mood.Hushed;
  if (state.interlude) return state.interlude.kind === 'cutscene' ? Mood.Calm : Mood.Hushed;
  return state.serpent || awake(state, state.enemies).some(isFighting) ? Mood.Fight : Mood.Calm;
}

function isFighting({ kind, seesPlayer, attack, hurtTicks }: Enemy): boolean {
  return (seesPlayer && kind !== 'yellow' && kind !== 'green') || attack !== null || hurtTicks > 0;
}
