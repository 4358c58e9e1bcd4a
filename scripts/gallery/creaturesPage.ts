// Runs in the browser, where the painters have a canvas.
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
