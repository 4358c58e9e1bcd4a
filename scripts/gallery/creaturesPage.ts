// Runs in the browser, where the painters have a canvas.
import { LOOKS } from '../../src/content/content.look';
import { keysOf } from '../../src/engine/core/lists';
import { bar, moved } from '../../src/generation/art/brush';
import { creaturePicture } from '../../src/generation/art/creatures/creatures';
import { penFor } from '../../src/platform/display/canvasPainter';
import { CREATURE_COLOURS, CREATURES } from '../../tests/support/looks';

const KINDS = keysOf(CREATURE_COLOURS);
const PITCH = 62;
const BOUNDS = { x: 0, y: -64, width: PITCH * (KINDS.length + 0.4), height: 72 };
const ZOOM = 1.4;

/** One of each kind, as a PNG in base 64. */
window.lineUp = (seed, { health, elite, pose }) => {
  const pen = penFor(BOUNDS, ZOOM);
  bar(pen, BOUNDS.x, BOUNDS.y, BOUNDS.width, BOUNDS.height, '#35405e');
  bar(pen, 0, 0, BOUNDS.width, BOUNDS.height, '#d9c8b4');
  KINDS.forEach((kind, index) =>
    moved(pen, (index + 0.8) * PITCH, 0, () =>
      creaturePicture({ seed, art: CREATURES[kind], elite, health, pose }).paint(pen),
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
