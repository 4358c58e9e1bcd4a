// Decides what a whole tile is made of: connectors, phrases of beats, and perhaps a shaft.
import { CONNECTOR } from '../surface';
import type { Site } from './layout';
import { CONNECTOR_LEVEL } from './levels';
import { stringPhrase, type Phrase, type PlayedBeat, type Stretch, type Theme } from './phrase';
import { Plot } from './plot';
import { shaftFoot, shaftMouth, type Landmark } from './shafts';

/** Most tries miss the width, but one costs only microseconds. */
const PHRASE_TRIES = 60;
const TILE_TRIES = 40;

/** Blocks of plain ground at each end of a world, and of a run of caverns. */
const END_LEDGE = 4;

/** A tile's terrain, with at least one nook and one battleground. */
export function scoreTile(site: Site, theme: Theme): Phrase | null {
  for (let tries = 0; tries < TILE_TRIES; tries++) {
    const score = stringBetween(landmarksOf(site, theme), theme);
    if (score && score.plot.nooks.length > 0 && score.plot.battlegrounds.length > 0) return score;
  }
  return null;
}

function landmarksOf({ shaft, row, columns, open }: Site, { random }: Theme): Landmark[] {
  const [left, right] = [endLedge(open[-1]), endLedge(open[1])];
  return [
    { plot: left, x: 0, level: CONNECTOR_LEVEL },
    ...(shaft ? [(row === 0 ? shaftMouth : shaftFoot)(shaft, random)] : []),
    { plot: right, x: columns - right.width, level: CONNECTOR_LEVEL },
  ];
}

function endLedge(isConnector: boolean): Plot {
  const plot = new Plot();
  plot.ground(isConnector ? CONNECTOR.halfLength : END_LEDGE, CONNECTOR_LEVEL);
  return plot;
}

function stringBetween(landmarks: readonly Landmark[], theme: Theme): Phrase | null {
  const score: Phrase = { plot: new Plot(), beats: [] };
  let from = CONNECTOR_LEVEL;
  for (const { plot, x, level } of landmarks) {
    const column = score.plot.width;
    if (x > column) {
      const phrase = fill({ column, columns: x - column, from, to: level }, score.beats, theme);
      if (!phrase) return null;
      score.plot.append(phrase.plot);
      score.beats.push(...phrase.beats);
    }
    score.plot.append(plot);
    from = level;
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
