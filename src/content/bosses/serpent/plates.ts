// The plates on its back. Each lifts a rider as a lantern does, and has a shell that breaks once.
import { type Box, squareAround } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { FLOOR, SEGMENTS, type Serpent } from './serpentState';

/** In segments. They lie closer together than a bounce is long, so a rider cannot fall between two. */
const ROW = { first: 7, apart: 6 };
/** px from its segment's middle. */
const PLATE_RADIUS = 24;
/** So many have to be lit in one flight for its mask to come off. */
export const PLATES_TO_UNMASK = 4;

export interface Plate {
  /** From the head. */
  index: number;
  segment: number;
  name: string;
  body: Box;
  hasShell: boolean;
  isLit: boolean;
}

/** Those above the floor that can be struck. A bare one opens only for a flight, so nobody can bounce through an attack. */
export function platesOf(serpent: Serpent): Plate[] {
  const { snake, act, hp, broken, lit } = serpent;
  if (hp === 0) return [];
  return range(countOn(snake.segments.length))
    .map((index): Plate => {
      const segment = ROW.first + index * ROW.apart;
      const name = plateName(serpent, index);
      return {
        index,
        segment,
        name,
        body: squareAround(at(snake.segments, segment), PLATE_RADIUS),
        hasShell: !broken.includes(index),
        isLit: act === 'soar' && lit.includes(index),
      };
    })
    .filter(({ body, hasShell }) => body.y + PLATE_RADIUS < FLOOR && (hasShell || act === 'soar'));
}

/** Whether a segment bears a plate, be it open or shut. */
export function isPlated(segment: number): boolean {
  return segment >= ROW.first && (segment - ROW.first) % ROW.apart === 0;
}

export function isUnmasked({ act, lit }: Serpent): boolean {
  return act === 'soar' && lit.length >= PLATES_TO_UNMASK;
}

/** Every kill is a link, and a save keeps who has given one. So reloading grows no shell back. */
export function brokenIn(serpent: Serpent, linksGiven: Readonly<Record<string, number>>): number[] {
  return range(countOn(SEGMENTS.most)).filter((index) => plateName(serpent, index) in linksGiven);
}

/** It grows a new row for each phase, and at no other time, so there are only so many links and kills to be had. */
function plateName({ name, phase }: Serpent, index: number): string {
  return `${name}'s plate ${phase + 1}.${index + 1}`;
}

function countOn(segments: number): number {
  return Math.max(0, Math.ceil((segments - ROW.first) / ROW.apart));
}
