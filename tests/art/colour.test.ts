import { expect, test } from 'vitest';
import { BLACK, brighten, css, mix, oklch, ramp, rgbOf, tint, WHITE } from '../../src/generation/art/colour';
import { healthColour } from '../../src/generation/art/gameplayColours';

test('a colour is written as sRGB', () => {
  expect(css(oklch(0.628, 0.2576, 29.23), 0.5)).toBe('rgba(255,0,0,0.5)');
  expect(css(WHITE)).toBe('rgba(255,255,255,1)');
});

test('mixing goes the short way round the wheel', () => {
  expect(mix(oklch(0.2, 0.1, 350), oklch(0.6, 0.1, 30), 0.5)).toEqual(oklch(0.4, 0.1, 10));
});

test('mixing with white keeps the hue', () => {
  expect(mix(oklch(0.5, 0.2, 150), WHITE, 0.8).hue).toBe(150);
});

test('light of the opposite hue greys a surface without changing its lightness', () => {
  const lit = tint(oklch(0.7, 0.1, 80), oklch(0.2, 0.1, 260), 0.5);
  expect(lit.chroma).toBeCloseTo(0);
  expect(lit.lightness).toBe(0.7);
});

test('a ramp passes through its stops and ends at the last', () => {
  const stops = [oklch(0.1, 0.1, 10), oklch(0.5, 0.1, 20), oklch(0.6, 0.1, 90)];
  expect([0, 0.5, 1, 7].map((fraction) => ramp(stops, fraction).hue)).toEqual([10, 20, 90, 90]);
});

test('brightness stops at black and at white', () => {
  expect(rgbOf(brighten(oklch(0.5, 0, 0), 2))).toEqual(rgbOf(WHITE));
  expect(rgbOf(brighten(oklch(0.5, 0, 0), -2))).toEqual(rgbOf(BLACK));
});

test('health runs from green to red', () => {
  const [[fullRed, fullGreen], [lastRed, lastGreen]] = [rgbOf(healthColour(1)), rgbOf(healthColour(0))];
  expect(fullGreen).toBeGreaterThan(fullRed * 1.5);
  expect(lastRed).toBeGreaterThan(lastGreen * 1.5);
});
