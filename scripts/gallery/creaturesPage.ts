// Runs in the browser, where the painters have a canvas.
import { LOOKS } from '../../src/content/content.look';
import { bar, moved } from '../../src/generation/art/brush';
import { creaturePicture } from '../../src/generation/art/creatures/creatures';
import { boonPicture } from '../../src/generation/art/pictures/emblem';
import { penFor } from '../../src/platform/display/canvasPainter';
import { CREATURES, HERO_ARTS } from '../../tests/support/looks';

const ARTS = Object.values({ ...HERO_ARTS, ...CREATURES });
const PITCH = 72;
const BOUNDS = { x: 0, y: -80, width: PITCH * (ARTS.length + 0.4), height: 88 };
const ZOOM = 1.38;

/** Every hero and one of each kind, as a PNG in base 64. */
window.lineUp = (seed, { health, elite, pose }) => {
  const pen = penFor(BOUNDS, ZOOM);
  bar(pen, BOUNDS.x, BOUNDS.y, BOUNDS.width, BOUNDS.height, '#35405e');
  bar(pen, 0, 0, BOUNDS.width, BOUNDS.height, '#d9c8b4');
  ARTS.forEach((art, index) =>
    moved(pen, (index + 0.8) * PITCH, 0, () =>
      creaturePicture({ seed, art, elite, health, pose }).paint(pen),
    ),
  );
  return pen.canvas.toDataURL().split(',')[1];
};

const CELL = { x: -64, y: -88, width: 128, height: 96 };

/** One species, in colour or in plain black, as a PNG in base 64. */
window.portray = (seed, kind, isBlack) => {
  const pen = penFor(CELL, 1.8);
  creaturePicture({ seed, art: LOOKS.enemies.get(kind), elite: false, health: 1, pose: 'idle' }).paint(pen);
  pen.globalCompositeOperation = 'source-in';
  if (isBlack) bar(pen, CELL.x, CELL.y, CELL.width, CELL.height, 'black');
  pen.globalCompositeOperation = 'destination-over';
  bar(pen, CELL.x, CELL.y, CELL.width, CELL.height, isBlack ? 'white' : '#35405e');
  return pen.canvas.toDataURL().split(',')[1];
};

const MEDAL = { x: -34, y: -34, width: 104, height: 68 };
/** px on the sheet across the small copy of an emblem, which is as the HUD shows it. */
const SMALL = 32;
const MEDAL_ZOOM = 2;

/** A boon's emblem, large and small, as a PNG in base 64. */
window.emblazon = (kind) => {
  const pen = penFor(MEDAL, MEDAL_ZOOM);
  const { bounds, paint } = boonPicture(LOOKS.boons.get(kind));
  const shrunk = SMALL / MEDAL_ZOOM / bounds.width;
  paint(pen);
  pen.translate(bounds.width * 0.75, 0);
  pen.scale(shrunk, shrunk);
  paint(pen);
  return pen.canvas.toDataURL().split(',')[1];
};
