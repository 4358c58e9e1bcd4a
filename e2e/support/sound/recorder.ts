// Runs in a page: renders the game's own sound system into samples, faster than they would play.
import { Intensity } from '../../../src/generation/music/style';
import { SoundSystem } from '../../../src/platform/audio/soundSystem';
import { THEMES } from '../../../tests/support/looks';

/** Seconds between the calls that a game makes on every frame. */
const FRAME = 0.125;

/** `direct` is called on each frame, with the sound system and the time. */
export async function record({ seconds, rate, volume = 80 }, direct) {
  const context = new OfflineAudioContext(2, Math.round(seconds * rate), rate);
  const system = new SoundSystem(context, { music: volume, effects: volume });
  direct(system, 0);
  for (let time = FRAME; time < seconds; time += FRAME)
    context.suspend(time).then(() => {
      direct(system, time);
      context.resume();
    });
  const buffer = await context.startRendering();
  return { rate, channels: [buffer.getChannelData(0), buffer.getChannelData(1)] };
}

/** A fight starts at the second `fightFrom`. */
export function recordMusic({ seed, theme, fightFrom = Infinity, ...format }) {
  return record(format, ({ conductor }, time) =>
    conductor.keepTime(time, {
      seed,
      theme: THEMES[theme],
      intensity: time < fightFrom ? Intensity.Calm : Intensity.Fight,
    }),
  );
}
