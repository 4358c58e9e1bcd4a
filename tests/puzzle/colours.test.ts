import { wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { coloursOf } from '../../src/games/2048/view/pieces';
import { css } from '../../src/generation/art/colour';
import { MOODS, paletteOf } from '../../src/generation/art/palette';

test.each(Object.keys(MOODS))('at %s, every number has a colour of its own and 4.5:1 contrast', (mood) => {
  for (const step of range(11)) {
    const palette = paletteOf(MOODS[mood], step / 10);
    const colours = range(20).map((index) => coloursOf(palette, 2 << index));
    for (const { face, text } of colours)
      expect(wcagContrast(css(face), css(text))).toBeGreaterThanOrEqual(4.5);
    expect(new Set(colours.map(({ face }) => css(face))).size).toBe(colours.length);
  }
});
