// The picture on each of the almanac's pages, which the results show too.
import { at, minBy } from '../engine/core/lists';
import { around, fill } from '../generation/art/brush';
import { css } from '../generation/art/colour';
import { creaturePicture } from '../generation/art/creatures/creatures';
import { INK } from '../generation/art/gameplayColours';
import type { Look } from '../generation/art/look';
import type { Picture } from '../generation/art/picture';
import { boonPicture, type Emblem } from '../generation/art/pictures/emblem';
import { lanternPicture } from '../generation/art/pictures/firePictures';
import { tileLook } from '../objects/looks';
import { paintPicture } from '../platform/display/canvasPainter';
import type { Page } from '../play/almanac';
import type { Services } from '../play/services';
import { deviceStill, machineStill } from './deviceStills';
import { trimmed } from './trimmed';

type Sources = Pick<Services, 'content' | 'looks'>;
type Subject = Pick<Page, 'sort' | 'kind'>;

/** The pictures are the same for everyone. */
const SEED = 'almanac';

const SILHOUETTE = '#5b4fa3';

/** A canvas that holds just the picture, about `size` view pixels across. The style sheet fits it to its place. */
export function pagePicture(
  subject: Subject,
  sources: Sources,
  size: number,
  isMet = true,
): HTMLCanvasElement {
  const picture = trimmed(pictureOf(subject, sources, isMet));
  const canvas = paintPicture(picture, (2 * size) / Math.max(picture.bounds.width, picture.bounds.height));
  const pen = canvas.getContext('2d');
  if (pen && !isMet) {
    pen.resetTransform();
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = SILHOUETTE;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  canvas.className = 'page-picture';
  return canvas;
}

function pictureOf({ sort, kind }: Subject, sources: Sources, isMet: boolean): Picture {
  const { content, looks } = sources;
  const emblem = isMet ? boonPicture : glyphPicture;
  switch (sort) {
    case 'trait':
      return bearerOf(kind, sources);
    case 'lantern':
      return lanternPicture(true);
    case 'device':
      return deviceStill(looks.devices.get(kind), sampleLook(sources));
    case 'machine':
      return machineStill(content.machines.get(kind), looks.machines.get(kind), sampleLook(sources));
    case 'explosive':
      return looks.explosives.get(kind).picture;
    case 'weapon':
      return slanted(looks.weapons.get(kind).blade.picture());
    case 'property':
      return looks.properties.get(kind).picture;
    case 'boon':
      return emblem(looks.boons.get(kind));
    case 'room':
      return looks.rooms.get(kind).picture;
    case 'twist':
      return emblem(looks.twists.get(kind));
  }
}

/** The plainest species that has a trait. */
function bearerOf(trait: string, { content, looks }: Sources): Picture {
  const bearers = content.species.all.filter(({ traits }) => traits?.includes(trait));
  const { kind } = minBy(bearers, ({ traits = [] }) => traits.length) ?? at(content.species.all, 0);
  return creaturePicture({
    art: looks.enemies.get(kind),
    seed: trait,
    elite: false,
    health: 1,
    pose: 'idle',
  });
}

/** Some devices take their colours from the land. */
function sampleLook({ content, looks }: Sources): Look {
  return tileLook(looks, { seed: SEED, stage: 0 }, { index: 0, biome: at(content.biomes.kinds, 0) });
}

/** The silhouettes of whole medals would all be the same disc. */
function glyphPicture(emblem: Emblem): Picture {
  return {
    bounds: boonPicture(emblem).bounds,
    paint: (pen) => Object.values(emblem.glyph()).forEach((shape) => fill(pen, shape, css(INK))),
  };
}

/** A long thing fills a square better from corner to corner. */
function slanted(picture: Picture): Picture {
  const { x, y, width, height } = picture.bounds;
  return {
    bounds: around(Math.hypot(Math.abs(x) + width, Math.abs(y) + height)),
    paint(pen) {
      pen.rotate(-Math.PI / 4);
      picture.paint(pen);
    },
  };
}
