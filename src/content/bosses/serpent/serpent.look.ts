// What each of the serpent's deeds looks like.
import { WHITE, type Colour } from '../../../generation/art/colour';
import { CREATURE_COLOURS } from '../../../generation/art/gameplayColours';
import { ring, sparks, UP, words } from '../../../objects/effects/bursts';
import type { Burst } from '../../../objects/effects/particles';
import { figures } from '../../../objects/figures';
import { BONE, FLAME, GEM, serpentFigures } from './pictures.look';
import type { SerpentEvent } from './serpentState';

function embers(colour: Colour, count: number, speed: number, ticks = 30): Burst {
  return sparks(colour, count, speed, { ticks, gravity: 0.04, scale: [1.8, 0.4] });
}

function shock(colour: Colour, size: number, ticks: number): Burst {
  return { figure: serpentFigures.shock(colour), ticks, scale: [0.1, size], fadeFrom: 0.1 };
}

function earth(count: number, speed: number): Burst[] {
  return [
    {
      figure: figures.puff(),
      count,
      speed: speed * 1.1,
      heading: UP,
      spread: 0.5,
      ticks: 30,
      scale: [1.8, 0.5],
    },
    {
      figure: serpentFigures.stone(),
      count,
      speed: speed * 1.4,
      heading: UP,
      spread: 0.3,
      ticks: 34,
      gravity: 0.25,
    },
  ];
}

export function serpentBursts(event: SerpentEvent): Burst[] {
  switch (event.deed) {
    case 'rumble':
      return earth(4, 5);
    case 'dig':
      return earth(6, 8);
    case 'crash':
      return [ring(FLAME, 2.6, 16), ...earth(11, 11)];
    case 'roar':
      return [shock(WHITE, 3, 30), shock(FLAME, 3, 48), shock(WHITE, 3, 70), ring(FLAME, 2.4, 30)];
    case 'clink':
      return [embers(BONE, 5, 7, 14), words('Clink!', BONE, 16, 36)];
    case 'hurt':
      return [ring(GEM, 2, 16), embers(GEM, 10, 12), words(`-${event.damage}`, WHITE, 16, 36)];
    case 'shed':
      return [ring(FLAME, 1.6, 20), embers(FLAME, 8, 9, 60)];
    case 'burst':
      return [
        { figure: figures.glow(WHITE, 84), ticks: 50, scale: [2, 9], fadeFrom: 0.1 },
        shock(WHITE, 5, 40),
        shock(FLAME, 5, 80),
        ...[FLAME, ...Object.values(CREATURE_COLOURS)].map((colour, index) => ({
          ...embers(colour, 20, 14 + 6 * index, 210),
          gravity: 0.012,
        })),
      ];
    case 'tell':
    case 'strike':
      return [];
  }
}

/** Ticks for which the game holds still, and px by which the view shakes. */
export const SERPENT_IMPACTS: Readonly<Record<SerpentEvent['deed'], { stop: number; shake: number }>> = {
  rumble: { stop: 0, shake: 6 },
  dig: { stop: 0, shake: 4 },
  crash: { stop: 3, shake: 13 },
  roar: { stop: 8, shake: 16 },
  clink: { stop: 2, shake: 0 },
  hurt: { stop: 4, shake: 5 },
  shed: { stop: 0, shake: 3 },
  burst: { stop: 14, shake: 24 },
  tell: { stop: 0, shake: 0 },
  strike: { stop: 0, shake: 0 },
};
