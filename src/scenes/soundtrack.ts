import Phaser from 'phaser';
import { MENU_THEME } from '../content/menuTheme.look';
import type { Game } from '../engine/definitions';
import { isMenacing } from '../engine/simulation/attacks';
import { isInFinale } from '../engine/simulation/finale';
import { awake } from '../engine/simulation/streaming';
import type { Enemy } from '../engine/state';
import { worldSeed } from '../engine/world';
import { PUZZLE_THEME } from '../games/2048/puzzleSounds';
import { ARENA_THEME } from '../games/arena/arenaSounds';
import { Intensity } from '../generation/music/style';
import type { Looks } from '../objects/looks';
import type { MusicRequest } from '../platform/audio/conductor';
import { MUTE_KEY } from '../platform/input/bindings';
import type { Director } from '../play/director';
import { Foley } from '../play/foley';
import type { Services } from '../play/services';
import { toggleMute } from '../ui/settings/settingsPanel';

/** Keeps the music in step with whatever is on screen, and lets one key silence the game. */
export function startSoundtrack(services: Services): void {
  const { buttons, director, display, speakers, saveFile, preferences, looks } = services;
  const menu: MusicRequest = { seed: String(Date.now()), theme: MENU_THEME, intensity: Intensity.Calm };
  const foley = new Foley(looks);
  let cue = menu;
  display.game.events.on(Phaser.Core.Events.STEP, () => {
    const { screen, session } = director;
    // Loading has no music of its own, so the last piece plays on softly.
    cue = screen === 'Menu' ? menu : (cueOf(director, looks) ?? { ...cue, intensity: Intensity.Hushed });
    // A player who has left a game for another window is left in peace.
    if (!(session?.paused || screen === 'Arena') || document.hasFocus()) speakers.accompany(cue);
    if (session && screen !== 'Menu') for (const sound of foley.follow(session.game)) speakers.play(sound);
  });

  preferences.follow((settings) => {
    speakers.isMuted = saveFile.read().muted;
    speakers.turnTo(settings);
  });
  buttons.onUntaken = ({ code, repeat, target }) => {
    if (code === MUTE_KEY && !repeat && !(target instanceof HTMLInputElement)) toggleMute(services);
  };
}

function cueOf({ screen, launch, session }: Director, looks: Looks): MusicRequest | null {
  if (launch && screen === 'Puzzle')
    return { seed: launch.seed, theme: PUZZLE_THEME, intensity: Intensity.Calm };
  if (launch && screen === 'Arena')
    return { seed: launch.seed, theme: ARENA_THEME, intensity: Intensity.Calm };
  if (!session || screen === 'Loading') return null;
  const { state, world, navMap } = session.game;
  const { kind, music } =
    state.boss && !state.outcome
      ? looks.bosses.get(state.boss.kind)
      : looks.biomes.get(navMap.tile(state.player.tile).biome);
  const theme = { name: kind, style: music };
  return {
    seed: worldSeed(world),
    theme,
    intensity: session.paused ? Intensity.Hushed : intensityOf(session.game),
  };
}

/** Links from which the drums join in, and then a second voice. */
const JOINS = { drums: 5, voice: 10 };

/** The tune stands back for talk, thought and defeat. */
function intensityOf(game: Game): Intensity {
  const { state } = game;
  const isFighting = (enemy: Enemy): boolean => isMenacing(game, enemy) || enemy.hurtTicks > 0;
  if (state.outcome) return state.outcome === 'won' ? Intensity.Calm : Intensity.Hushed;
  if (state.interlude) return state.interlude.kind === 'cutscene' ? Intensity.Calm : Intensity.Hushed;
  if (state.chain.links >= JOINS.voice) return Intensity.Chain;
  return state.boss ||
    isInFinale(game) ||
    state.chain.links >= JOINS.drums ||
    awake(state, state.enemies).some(isFighting)
    ? Intensity.Fight
    : Intensity.Calm;
}
