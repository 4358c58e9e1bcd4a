import { Piece } from '../../../src/generation/music/piece';
import { closestReturn, shareInKey, transcribe } from './ears';
import { THEMES } from '../../../tests/support/looks';
import { clicksOf, longestSilenceOf, loudnessOf, peakOf } from './meters';

/** Every measure of a recording of a piece. */
export function reportOn(recording, { seed, theme }) {
  const { barLength, scale } = new Piece(seed, THEMES[theme]);
  const bars = transcribe(recording, barLength);
  return {
    peak: peakOf(recording),
    clicks: clicksOf(recording),
    silence: longestSilenceOf(recording),
    loudness: loudnessOf(recording),
    inKey: shareInKey(bars, scale),
    motifReturn: closestReturn(bars, 2, 4),
    longReturn: closestReturn(bars, 16, 1),
  };
}
