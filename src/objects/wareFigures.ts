// The picture of whatever can be offered, for its stand and for its card.
import type { Door, Ware, World } from '../engine/world';
import { glow } from '../generation/art/brush';
import type { Look } from '../generation/art/look';
import type { Picture } from '../generation/art/picture';
import { boonPicture } from '../generation/art/pictures/emblem';
import {
  DOOR_CREST,
  doorPicture,
  DOORWAY,
  MYSTERY,
  RESTOCK,
  rosettePicture,
} from '../generation/art/pictures/offerPictures';
import { fitted, paintAt, standing } from '../generation/art/pictures/parts';
import { sceneryOf } from '../generation/art/scenery';
import { penFor } from '../platform/display/canvasPainter';
import type { Figure } from '../platform/display/backend';
import { type Looks, tileLook } from './looks';

/** px across of a ware, and along a weapon. */
const SIZE = { ware: 46, pickup: 40, weapon: 60, twist: 42 };

/** The top and the height of the part of a world's scenery that its door shows, and canvas pixels to one of the door's. */
const VISTA = { y: 110, height: 480, sharpness: 2 };

/** Round (0, 0). */
export function wareFigure(looks: Looks, ware: Ware): Figure {
  const figure = (name: string, picture: () => Picture, size = SIZE.ware): Figure => ({
    key: `ware ${ware.sort} ${name}`,
    picture: () => fitted(picture(), size),
  });
  switch (ware.sort) {
    case 'pickup':
      return figure(ware.prize.kind, () => looks.pickups.get(ware.prize.kind).picture, SIZE.pickup);
    case 'boon':
      return figure(ware.boon, () => boonPicture(looks.boons.get(ware.boon)));
    case 'choice':
      return figure('', () => MYSTERY);
    case 'restock':
      return figure('', () => RESTOCK);
    case 'weapon': {
      const { base, property } = ware.weapon;
      return figure(`${base} ${property}`, () => weaponPicture(looks, base, property), SIZE.weapon);
    }
  }
}

function weaponPicture(looks: Looks, base: string, property: string | null): Picture {
  const blade = fitted(looks.weapons.get(base).blade.picture(), SIZE.weapon, -Math.PI / 4);
  if (!property) return blade;
  const { colour, picture } = looks.properties.get(property);
  return {
    bounds: blade.bounds,
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, blade.bounds.width / 2, colour, 0.8);
      blade.paint(pen);
      paintAt(pen, fitted(picture, 20), -13, -14);
    },
  };
}

/** It stands on (0, 0), with the medals of its twist and its prize on its arch. */
export function doorFigure(looks: Looks, world: World, door: Door): Figure {
  const { index, twist, prize } = door;
  const picture = (): Picture => {
    const arch = doorPicture(vistaOf(looks, world, door));
    const medals = [
      twist && fitted(boonPicture(looks.twists.get(twist)), SIZE.twist),
      prize && rosettePicture(wareFigure(looks, prize).picture()),
    ].filter((medal) => !!medal);
    return {
      bounds: medals.length > 0 ? standing(-arch.bounds.x, DOOR_CREST + SIZE.twist / 2 + 1) : arch.bounds,
      paint(pen) {
        arch.paint(pen);
        medals.forEach((medal, place) =>
          paintAt(pen, medal, (place - (medals.length - 1) / 2) * (SIZE.twist + 4), -DOOR_CREST),
        );
      },
    };
  };
  return { key: `door ${index}`, picture };
}

/** Scenery is dear to paint, and a door's is wanted by its card too. */
const vistas = new WeakMap<Door, HTMLCanvasElement>();

/** The very scenery of the world behind a door, round its sun. */
function vistaOf(looks: Looks, { seed, camp }: World, door: Door): Picture | null {
  const { biome } = door;
  const twist = door.twist ?? undefined;
  if (!biome || !camp) return null;
  const { x, y, width, height } = DOORWAY;
  return {
    bounds: DOORWAY,
    paint(pen) {
      const canvas =
        vistas.get(door) ??
        paintVista(tileLook(looks, { seed, stage: camp.leadsTo, biome, twist }, { index: 0, biome }));
      vistas.set(door, canvas);
      pen.drawImage(canvas, x, y, width, height);
    },
  };
}

function paintVista(look: Look): HTMLCanvasElement {
  const shrink = DOORWAY.height / VISTA.height;
  const width = DOORWAY.width / shrink;
  const crop = { x: look.sun.x - width / 2, y: VISTA.y, width, height: VISTA.height };
  const whole = penFor(crop, shrink * VISTA.sharpness);
  whole.resetTransform();
  // Each layer has a canvas of its own, as some rub out parts of themselves.
  for (const layer of sceneryOf(look)) {
    const pen = penFor(crop, shrink * VISTA.sharpness);
    Array.from(layer.paint(pen));
    whole.drawImage(pen.canvas, 0, 0);
  }
  return whole.canvas;
}
