// The plates hold the light that it took from the lanterns, so they are drawn in the lanterns' colours.
import { distanceToBox, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { AIR_REACH, wasJustHit } from '../../../engine/physics/airStrike';
import { around, edged, fade, fill, oval, placed, stroke } from '../../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../../generation/art/colour';
import { EMBER, INK } from '../../../generation/art/gameplayColours';
import type { Picture } from '../../../generation/art/picture';
import { Depth } from '../../../objects/depths';
import { figures, named } from '../../../objects/figures';
import type { Frame } from '../../../objects/frame';
import { Rank } from '../../../objects/words/labels';
import { Layer } from './body.look';
import { BONE, FLAME, WHITE_HOT } from './pictures.look';
import { isPlated, type Plate, platesOf } from './plates';
import type { Serpent } from './serpentState';

type Face = 'shell' | 'shut' | 'open' | 'lit';

const SCUTE = 'M0 -21 L18 -11 L18 10 L0 21 L-18 10 L-18 -11 z';
const WICK = 'M0 -12 Q10 -1 7 5 Q4 11 0 11 Q-4 11 -7 5 Q-9 0 -3 -5 Q-1 -7 0 -12';
const SOOT = oklch(0.3, 0.07, 20);
/** px from the player within which a plate is ringed, as a lantern is. */
const RINGED = AIR_REACH + BLOCK;

function platePicture(face: Face): Picture {
  return {
    bounds: around(26),
    paint(pen) {
      if (face === 'shut') {
        edged(pen, placed(SCUTE, 0, 0, 0, 0.55), css(SOOT), css(INK), 1.5);
        return;
      }
      const rim = face === 'shell' ? BONE : EMBER;
      edged(
        pen,
        SCUTE,
        fade(pen, -21, 21, [css(brighten(rim, 0.08)), css(brighten(rim, -0.16))]),
        css(INK),
        2.5,
      );
      if (face === 'shell') {
        stroke(pen, 'M0 -21 V21 M18 -11 L-18 10 M18 10 L-18 -11', css(brighten(BONE, -0.3)), 1.5);
        edged(pen, oval(0, 0, 7.5), css(EMBER), css(INK), 2);
        fill(pen, oval(-2, -2, 2.6), css(WHITE));
        return;
      }
      edged(pen, placed(SCUTE, 0, 0, 0, 0.72), css(face === 'lit' ? WHITE_HOT : SOOT), css(INK), 1);
      fill(pen, placed(WICK, 0, 0, 0, face === 'lit' ? 1 : 0.7), css(EMBER));
    },
  };
}

const plateFigure = named('serpent plate', platePicture);

/** `spine` holds the middles of its segments in this frame. */
export function drawPlates(frame: Frame, serpent: Serpent, spine: readonly Point[]): void {
  const plates = platesOf(serpent);
  spine.forEach((point, segment) => {
    const plate = plates.find((it) => it.segment === segment);
    if (plate) drawPlate(frame, plate, point, serpent.act === 'soar');
    else if (isPlated(segment)) frame.sprites.put(plateFigure('shut'), { ...point, depth: Layer.Plate });
  });
  const last = plates.at(-1);
  if (serpent.act !== 'soar' || serpent.lit.length > 0 || !last) return;
  const { x, y } = at(spine, last.segment);
  frame.labels.add({ text: 'Ride!', size: 16, colour: FLAME, x, y: y - 56, rank: Rank.Prompt });
}

function drawPlate({ game, sprites }: Frame, plate: Plate, point: Point, isOffered: boolean): void {
  const { player } = game.state;
  const { isLit, hasShell, body } = plate;
  if (isLit) sprites.put(figures.glow(EMBER, 68), { ...point, scaleX: 2, depth: Layer.Glow });
  if (isOffered)
    sprites.put(figures.glow(FLAME, 44), { ...point, alpha: isLit ? 1 : 0.6, depth: Layer.Plate });
  sprites.put(plateFigure(isLit ? 'lit' : hasShell ? 'shell' : 'open'), { ...point, depth: Layer.Plate });

  const gap = distanceToBox(player.body.center, body);
  if (player.grounded || gap > RINGED || wasJustHit(player, plate)) return;
  const nearness = Math.min(1, (RINGED - gap) / BLOCK);
  sprites.put(figures.ring(WHITE), {
    ...point,
    scaleX: 1.4 - nearness * 0.45,
    alpha: nearness * 0.8,
    depth: Depth.Prop,
  });
}
