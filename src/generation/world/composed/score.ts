// Decides what a whole tile is made of: its landmarks, with a phrase of beats between each two.
import type { PlayedBeat } from './segment';
import type { Theme } from './segmentRun';
import { landmarksOf } from './landmarks';
import type { TileSite } from './tileGraph';
import { stringPhrase, type Phrase, type Stretch } from './phrase';
import { Plot } from './plot';
import type { Landmark } from './shafts';

/** Most tries miss the width, but one costs only microseconds. */
const PHRASE_TRIES = 60;

/** A profile that fails this often rarely fits at all, so it is cheaper to start the tile again. */
const TILE_TRIES = 8;

export function scoreTile(site: TileSite, theme: Theme): Phrase | null {
  for (let tries = 0; tries < TILE_TRIES; tries++) {
    const score = stringBetween(landmarksOf(site, theme.random), theme);
    if (score && isComplete(score, theme)) return score;
  }
  return null;
}

function isComplete({ plot, beats }: Phrase, { terrain, needsSwitchback }: Theme): boolean {
  const hasSwitchback = beats.some(({ name, effort }) => terrain[effort][name]?.switchback);
  return plot.nooks.length > 0 && plot.battlegrounds.length > 0 && (hasSwitchback || !needsSwitchback);
}

function stringBetween(landmarks: readonly Landmark[], theme: Theme): Phrase | null {
  const score: Phrase = { plot: new Plot(), beats: [] };
  for (const { plot, x } of landmarks) {
    const column = score.plot.width;
    if (x > 0) {
      const phrase = fill({ column, columns: x - column }, score.beats, theme);
      if (!phrase) return null;
      score.plot.append(phrase.plot);
      score.beats.push(...phrase.beats);
    }
    score.plot.append(plot);
  }
  return score;
}

function fill(stretch: Stretch, earlier: readonly PlayedBeat[], theme: Theme): Phrase | null {
  for (let tries = 0; tries < PHRASE_TRIES; tries++) {
    const phrase = stringPhrase(stretch, earlier, theme);
    if (phrase) return phrase;
  }
  return null;
}
