import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { skinOf } from '../../src/games/arena/art/skin';
import { hueTurn } from '../../src/generation/art/colour';
import { HERO_COLOUR } from '../../src/generation/art/gameplayColours';

test("no ring of a bot is the player's blue", () => {
  const hues = range(300).flatMap((id) => skinOf('skins', id).bands.map(({ hue }) => hue));
  expect(hues.filter((hue) => Math.abs(hueTurn(hue, HERO_COLOUR.hue)) < 30)).toEqual([]);
});
