// What each event looks like.
import { WHITE, type Colour } from '../generation/art/colour';
import {
  CREATURE_COLOURS,
  DANGER,
  healthColour,
  WANTED,
  ZONE_COLOURS,
} from '../generation/art/gameplayColours';
import type { GameEvent } from '../simulation/events';
import type { Player } from '../simulation/state';
import { figures } from './figures';
import type { Burst } from './particles';
import { SERPENT_IMPACTS, serpentBursts } from './serpent/reactions';

const UP = -0.25;
const HEALTHY = healthColour(1);

function dust(count: number, speed: number, spread = 0.5): Burst {
  return {
    figure: figures.puff(),
    count,
    speed,
    heading: UP,
    spread,
    ticks: 20,
    scale: [0.8, 0.2],
    fadeFrom: 0.2,
  };
}

function sparks(colour: Colour, count: number, speed: number, more: Partial<Burst> = {}): Burst {
  return {
    figure: figures.spark(colour),
    count,
    speed,
    ticks: 26,
    gravity: 0.08,
    scale: [1.2, 0.3],
    ...more,
  };
}

function ring(colour: Colour, size: number): Burst {
  return { figure: figures.ring(colour), ticks: 16, scale: [0.2, size], fadeFrom: 0.2 };
}

function words(text: string, colour: Colour, size: number, ticks: number, speed = 6): Burst {
  return {
    figure: figures.label(text, size, colour),
    ticks,
    speed,
    lift: 26,
    heading: UP,
    spread: 0,
    fadeFrom: 0.75,
  };
}

export const FOOTSTEP: Burst = { ...dust(1, 0.7), scale: [0.55, 0.15] };

export function burstsFor(event: GameEvent, player: Player): Burst[] {
  switch (event.kind) {
    case 'serpent':
      return serpentBursts(event);
    case 'jump':
      return [dust(3, 1.4)];
    case 'wallJump':
      return [dust(4, 1.8, 1)];
    case 'land':
      return [dust(event.who === 'player' ? 6 : 3, 2.4)];
    case 'spring':
      return [ring(WHITE, 1), dust(5, 3, 0.3)];
    case 'swing': {
      const figure = ([0, 1, 2] as const).map((step) => figures.slash(step));
      const aim = event.downward ? { rotation: Math.PI / 2 } : { flipped: event.side < 0 };
      return [{ figure, ticks: 9, fadeFrom: 0.7, anchor: () => player.body.center, ...aim }];
    }
    case 'hit': {
      const colour = event.who === 'player' ? DANGER : WHITE;
      const away = { heading: event.side > 0 ? -0.04 : 0.54, spread: 0.3 };
      return [sparks(colour, 7, 8, away), ring(colour, 0.9), words(`-${event.damage}`, colour, 16, 36)];
    }
    case 'death':
      return [
        dust(9, 4.5, 1),
        sparks(CREATURE_COLOURS[event.who], 16, 10, { ticks: 40 }),
        ring(CREATURE_COLOURS[event.who], 2),
      ];
    case 'notice':
      return event.who === 'yellow' ? [] : [{ ...words('!', WHITE, 16, 26, 7), fadeFrom: 0.6 }];
    case 'lunge':
      return [dust(4, 2, 1)];
    case 'pickUp':
    case 'putDown':
    case 'appear':
      return [ring(WHITE, 0.9)];
    case 'vanish':
      return [dust(7, 3, 1)];
    case 'crack':
      return [dust(2, 1.5)];
    case 'crumble':
      return [{ ...dust(6, 2, 1), gravity: 0.25, ticks: 30 }];
    case 'visit':
      return [ring(ZONE_COLOURS.visit, 2.2), sparks(ZONE_COLOURS.visit, 18, 11, { ticks: 44 })];
    case 'partDone':
      return [ring(WANTED, 1.8), words('Done!', WANTED, 16, 60, 9)];
    case 'questDone':
      return [
        ring(WANTED, 3),
        sparks(WANTED, 22, 14, { ticks: 56 }),
        words('Quest complete!', WANTED, 16, 90, 9),
      ];
    case 'win':
      return Object.values(CREATURE_COLOURS).map((colour) =>
        sparks(colour, 14, 20, { ticks: 80, gravity: 0.05 }),
      );
    default:
      return adventureBursts(event);
  }
}

function adventureBursts(event: GameEvent): Burst[] {
  switch (event.kind) {
    case 'dash':
      return [dust(5, 2, 1)];
    case 'fizzle':
    case 'chip':
      return [sparks(WHITE, 5, 4)];
    case 'blast':
      return [
        { figure: ([0, 1, 2, 3] as const).map((step) => figures.blast(step)), ticks: 20, fadeFrom: 0.7 },
        sparks(WANTED, 12, 14),
      ];
    case 'smash':
    case 'secret':
      return [{ ...dust(8, 4, 1), gravity: 0.12, ticks: 32, scale: [1.4, 0.4] }];
    case 'riposte':
      return [ring(WANTED, 1.6), words('Riposte!', WANTED, 12, 45, 8)];
    case 'shielded':
    case 'boon':
    case 'switch':
      return [ring(WHITE, 2), sparks(WHITE, 10, 8)];
    case 'heal':
      return [
        words(event.points > 0 ? `+${event.points} health` : 'Not hurt', HEALTHY, 12, 50),
        ring(HEALTHY, 1.2),
      ];
    case 'loot':
      return [words(`+${event.count} ${event.loot}`, WANTED, 12, 60), ring(WANTED, 1.2)];
    case 'steal':
      return [words('Stolen!', DANGER, 16, 70, 8)];
    case 'ambush':
      return [words('Ambush!', DANGER, 16, 70, 10)];
    default:
      return [];
  }
}

/** How hard an event lands: ticks for which the game holds still, and px by which the view shakes. */
export function impactOf(event: GameEvent): { stop: number; shake: number } {
  if (event.kind === 'serpent') return SERPENT_IMPACTS[event.deed];
  if (event.kind === 'hit') return event.who === 'player' ? { stop: 6, shake: 7 } : { stop: 3, shake: 3 };
  if (event.kind === 'death') return { stop: 6, shake: event.who === 'player' ? 10 : 5 };
  if (event.kind === 'blast') return { stop: 2, shake: 8 };
  return { stop: 0, shake: 0 };
}
