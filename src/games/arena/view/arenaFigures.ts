// The Arena's pictures come in every whole radius, so that on screen they never have to be scaled.
import { TURN } from '../../../generation/art/brush';
import type { Picture } from '../../../generation/art/picture';
import type { Figure } from '../../../platform/display/backend';
import * as pictures from '../art/pictures';
import type { Skin } from '../art/skin';

/** What is turned comes in so many directions, to be copied to the screen pixel for pixel. */
const DIRECTIONS = 16;

type Sized<Kind> = (kind: Kind, radius: number, angle?: number) => Figure;

/**
 * A frame asks for a thousand figures, so each is made once and kept for as long as its kind lives.
 * After `period` directions, a picture looks the same again.
 */
function sized<Kind extends object>(
  name: string,
  painter: (kind: Kind, radius: number, angle: number) => Picture,
  period = 1,
): Sized<Kind> {
  const made = new WeakMap<Kind, Figure[]>();
  return (kind, radius, angle = 0) => {
    const direction = (Math.round((angle / TURN) * DIRECTIONS) + DIRECTIONS) % period;
    let variants = made.get(kind);
    if (!variants) made.set(kind, (variants = []));
    return (variants[radius * period + direction] ??= {
      key: `${name} ${radius} ${direction} ${JSON.stringify(kind)}`,
      picture: () => painter(kind, radius, (direction / DIRECTIONS) * TURN),
    });
  };
}

/** For pictures that differ only in size. */
function plain(name: string, painter: (radius: number) => Picture): (radius: number) => Figure {
  const sizes: Figure[] = [];
  return (radius) => (sizes[radius] ??= { key: `${name} ${radius}`, picture: () => painter(radius) });
}

function headWith(expression: pictures.Expression): Sized<Skin> {
  return sized(`${expression} head`, (skin, radius) => pictures.headPicture(skin, expression, radius));
}

export const arenaFigures = {
  segment: sized('segment', pictures.segmentPicture, DIRECTIONS / 2),
  aura: sized('aura', pictures.auraPicture),
  pellet: sized('pellet', pictures.pelletPicture),
  marking: sized('marking', pictures.markingPicture, DIRECTIONS),
  head: { calm: headWith('calm'), fierce: headWith('fierce'), blink: headWith('blink') },
  outline: plain('outline', pictures.outlinePicture),
  pupil: plain('pupil', pictures.pupilPicture),
  tongue: plain('tongue', pictures.tonguePicture),
  scarf: plain('scarf', pictures.scarfPicture),
};
