import { range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, rounded, within } from '../brush';
import { brighten, css, oklch, WHITE } from '../colour';
import { DANGER } from '../gameplayColours';
import type { Pen } from '../picture';
import type { Material, Slab } from './material';
import { OUTLINE } from './rock';

const PLANK_THICKNESS = 10;
const SPIKES_PER_BLOCK = 3;
const SPIKE_HEIGHT = 20;
const STEEL = oklch(0.62, 0.03, 270);

export function paintPlank(pen: Pen, slab: Slab, { plank }: Material, ink: string): void {
  const { x, y, open } = slab;
  const [left, right] = [Number(open.left), Number(open.right)];
  const corners = (radius: number): number[] => [left, right, right, left].map((end) => end * radius);
  const width = BLOCK - (left + right) * OUTLINE;
  const board = rounded(x + left * OUTLINE, y, width, PLANK_THICKNESS, corners(3));
  fill(pen, rounded(x, y - OUTLINE, BLOCK, PLANK_THICKNESS + OUTLINE * 2, corners(5)), ink);
  within(pen, board, () => {
    fill(pen, board, css(plank.side));
    plank.detail(pen, slab);
    bar(pen, x, y, BLOCK, 4, css(plank.top));
  });
}

/** The same in every biome, so that they need be learnt only once. */
export function paintSpikes(pen: Pen, { x, y }: Slab, ink: string): void {
  const [floor, half] = [y + BLOCK - OUTLINE, BLOCK / SPIKES_PER_BLOCK / 2];
  const hot = brighten(DANGER, 0.04);
  const steel = fade(pen, floor - SPIKE_HEIGHT, floor, [
    css(hot),
    css(hot),
    css(WHITE),
    css(WHITE),
    css(STEEL),
  ]);
  for (const spike of range(SPIKES_PER_BLOCK)) {
    const tip = `M${x + half * (spike * 2 + 1)} ${floor - SPIKE_HEIGHT}`;
    edged(pen, `${tip} l${half - 0.5} ${SPIKE_HEIGHT} h${1 - half * 2} z`, steel, ink, 1.2);
    fill(pen, `${tip} l${half - 1} ${SPIKE_HEIGHT} h${1 - half} z`, css(brighten(DANGER, -0.3), 0.22));
  }
}
